package dev.pigsmith.hive.internal.inpig;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.hive.internal.runtime.HiveRuntime;
import dev.pigsmith.hive.internal.types.BinaryAsText;
import dev.pigsmith.hive.internal.types.Caster;
import dev.pigsmith.hive.internal.types.ExactField;
import dev.pigsmith.hive.internal.types.FromHive;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.host.BridgedCall;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * One call of a Hive function in a script: what the three kinds share. Make one only after {@link
 * HiveRuntime#require}.
 */
public abstract class HiveCall extends BridgedCall {
  final HiveFunction function;
  final Caster caster = this::cast;
  private final Definition definition;
  private final UntypedAsText untypedAsText;
  private @Nullable Schema arguments;
  private @Nullable CallPlan plan;
  private @Nullable MapredContext context;

  /** The declared result, if it has text where the function gives binary. */
  private @Nullable FieldSchema withText;

  HiveCall(TypedFunction adapter, Definition definition) {
    super(adapter);
    this.definition = definition;
    function = HiveFunction.find(definition.function);
    untypedAsText = new UntypedAsText(function);
    String obstacle = function.obstacle();
    if (obstacle != null) {
      throw new WrongCallException(
          definition + " cannot run in Pig: " + function.name() + " " + obstacle + ".");
    }
    Kind kind = requireNonNull(function.kind());
    if (kind != definition.kind) {
      throw new WrongCallException(
          String.format(
              "%s is the wrong wrapper: %s is %s. Use %s.",
              definition, function.name(), kind.description, kind.definition(definition.function)));
    }
  }

  private @Nullable Object cast(int argument, int column, Object value, Class<?> type)
      throws IOException {
    if (type == String.class) {
      untypedAsText.check(value);
    }
    return convert(argument, column, value, type);
  }

  /** Initializes a new instance, and returns the type of its result. */
  abstract ObjectInspector initialize(ObjectInspector[] types) throws Exception;

  /** The field that a result of this Hive type is in Pig. */
  FieldSchema resultField(ObjectInspector type) {
    return FromHive.of(type).field;
  }

  /** The result's field; null if the arguments are unknown or wrong, or do not settle it. */
  @Override
  public final @Nullable FieldSchema resultSchema(Schema arguments) throws IOException {
    try {
      FieldSchema result = inputSchema() == null ? null : plan(arguments).agreed.result;
      UndeclaredStructs.note(definition, result);
      carryForeignTypes(this::resultTypes);
      return result;
    } catch (IllegalArgumentException leftToCheck) {
      return null;
    }
  }

  @Override
  public final String name() {
    return definition.toString();
  }

  @Override
  public void checkCall(Schema arguments) throws IOException {
    try {
      if (isInAScript()) {
        UndeclaredStructs.check(arguments);
      }
      plan(arguments);
    } catch (IllegalArgumentException e) {
      WrongCallException wrong = wrongCall(String.valueOf(e.getMessage()));
      wrong.initCause(e);
      throw wrong;
    }
  }

  @Override
  public List<String> libraries() {
    return new ArrayList<>(HiveRuntime.jars(function.implementation()));
  }

  final CallPlan plan(Schema given) throws IOException {
    if (plan == null || !Schema.equals(given, arguments, false, false)) {
      plan = newPlan(given);
      arguments = given;
    }
    return plan;
  }

  private CallPlan newPlan(Schema given) throws IOException {
    return new CallPlan(
        function, CallArgument.of(definition, given), this::initialize, this::resultField, caster);
  }

  /**
   * Plans the call with the dates and the binary that earlier Hive functions give it. Those are
   * known only after Pig has the type of the result, so that type must stay as it is.
   */
  private CallPlan exactPlan(Schema given, List<String> types) throws IOException {
    CallPlan nearest = plan(given);
    Schema exactFields = ExactField.in(given, types);
    if (exactFields == null) {
      return nearest;
    }
    try {
      CallPlan exact = newPlan(exactFields);
      return exact.hasTheResultOf(nearest) && !exact.narrowsADatetimeOf(nearest) ? exact : nearest;
    } catch (IllegalArgumentException hiveRefusesThem) {
      return nearest;
    }
  }

  /** Returns a result in the type that Pig has been told. */
  public final @Nullable Object asDeclared(@Nullable Object result) {
    return withText == null ? result : BinaryAsText.in(result, withText);
  }

  private List<String> resultTypes(Schema given, List<String> types) {
    try {
      ConstantArgumentProbe agreed = exactPlan(given, types).agreed;
      return agreed.resultType == null
          ? Collections.emptyList()
          : ExactField.namesIn(agreed.resultType);
    } catch (IllegalArgumentException e) {
      throw wrongCall(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  final @Nullable CallPlan lastPlan() {
    return plan;
  }

  /** The plan for a task; where Pig has no schema for the call, each argument is untyped. */
  final CallPlan planToRun(int count) throws IOException {
    Schema declared = inputSchema();
    Schema untyped = new Schema();
    for (int i = 0; i < count; i++) {
      untyped.add(Schemas.untyped());
    }
    try {
      if (declared == null) {
        return plan(untyped);
      }
      CallPlan exact = exactPlan(declared, foreignTypes());
      FieldSchema told = plan(declared).agreed.result;
      boolean givesBinary =
          told != null && !FieldSchema.equals(told, exact.agreed.result, false, true);
      withText = givesBinary ? told : null;
      return exact;
    } catch (IllegalArgumentException e) {
      throw new WrongCallException(String.valueOf(e.getMessage()), e);
    }
  }

  final MapredContext context() {
    if (context == null) {
      context = TaskContext.create();
    }
    return context;
  }
}
