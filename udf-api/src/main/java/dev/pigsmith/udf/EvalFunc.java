package dev.pigsmith.udf;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.internal.Invoker;
import dev.pigsmith.udf.internal.Overloads;
import dev.pigsmith.udf.internal.ScalarOverload;
import dev.pigsmith.udf.internal.Shape;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A scalar function. Its signatures are its public {@code eval} methods.
 *
 * <pre>{@code
 * public final class Reverse extends EvalFunc {
 *   public String eval(String text) {
 *     return new StringBuilder(text).reverse().toString();
 *   }
 * }
 * }</pre>
 *
 * <p>A null argument gives null without a call, unless the parameter is {@code @Nullable}. A
 * parameter of a type that Pig does not have is written as text and parsed once per distinct value.
 */
public abstract class EvalFunc extends TypedFunction {
  private static final int MOST_ROW_TYPES = 64;

  private final Map<List<Byte>, Invoker> byRowTypes = new HashMap<>();
  private @Nullable Invoker invoker;
  private @Nullable Shape shape;
  private boolean hasNoArguments;

  protected EvalFunc() {}

  @Override
  Overloads<ScalarOverload> overloads() {
    return ScalarOverload.of(getClass());
  }

  @Override
  final void unbind() {
    invoker = null;
    shape = null;
    byRowTypes.clear();
  }

  @Override
  public final @Nullable Object exec(@Nullable Tuple input) throws IOException {
    Invoker bound = invoker;
    if (bound == null) {
      bound = bind(input == null ? Values.tuple() : input);
    }
    try {
      Object result = bound.invoke(input == null ? Values.tuple() : input);
      return shape == null ? result : shape.fit(result);
    } catch (Throwable cause) {
      throw site.failure(input == null || hasNoArguments ? Values.tuple() : input, cause);
    }
  }

  private Invoker bind(Tuple arguments) {
    Schema declared = site.inputSchema();
    hasNoArguments = declared != null && declared.size() == 0;
    if (declared != null) {
      invoker = bind(declared, declared);
      return invoker;
    }
    // Without a schema, each row brings its own types.
    Schema actual = Schemas.ofValues(arguments);
    List<Byte> types = actual.getFields().stream().map(field -> field.type).collect(toList());
    if (byRowTypes.size() > MOST_ROW_TYPES) {
      byRowTypes.clear();
    }
    return byRowTypes.computeIfAbsent(types, unused -> bind(actual, null));
  }

  private Invoker bind(Schema arguments, @Nullable Schema declared) {
    ScalarOverload overload = choose(overloads(), arguments);
    ensureSetUp();
    Shape needed = resultShape(overload, declared);
    // Without a schema all overloads share one declared result, so one shape serves them all.
    shape = needed == null ? shape : needed;
    return overload.bind(site, arguments);
  }
}
