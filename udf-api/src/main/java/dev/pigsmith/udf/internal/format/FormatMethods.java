package dev.pigsmith.udf.internal.format;

import dev.pigsmith.udf.FileLoader;
import dev.pigsmith.udf.FileStorer;
import dev.pigsmith.udf.LineLoader;
import dev.pigsmith.udf.LineStorer;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.access.JdkZones;
import dev.pigsmith.udf.internal.signature.ContractMethods;
import dev.pigsmith.udf.internal.signature.Result;
import dev.pigsmith.udf.internal.types.Converter;
import dev.pigsmith.udf.internal.types.JavaType;
import dev.pigsmith.udf.internal.types.JavaTypes;
import dev.pigsmith.udf.internal.types.RowReaders;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.DeclaredType;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The methods that the author of a loader or a storer writes, whose types give the columns. */
public final class FormatMethods {
  private static final List<Class<?>> CONTRACTS =
      Arrays.asList(LineLoader.class, LineStorer.class, FileLoader.class, FileStorer.class);

  static {
    JdkZones.install();
  }

  private FormatMethods() {}

  /** A loader's method, as Pig sees it: the columns, and the step from what it gives to a row. */
  public static final class RowSource {
    /** Null if they are unknown. */
    public final @Nullable Schema columns;

    private final Converter toRow;

    private RowSource(@Nullable Schema columns, Converter toRow) {
      this.columns = columns;
      this.toRow = toRow;
    }

    /** Returns the row for a line or a record, or null if a line holds none. */
    public @Nullable Tuple row(Object given) throws Throwable {
      return (Tuple) toRow.convert(given);
    }
  }

  /** A storer's {@code format} method, with Pig's types. */
  public interface LineFormatter {
    @Nullable String format(Tuple row) throws Exception;
  }

  /** A storer's {@code write} method, with Pig's types. */
  public interface RecordSink {
    void write(Tuple row, OutputStream file) throws Exception;
  }

  /** The most specific one that the author has written, with these parameters after its first. */
  private static Optional<Method> find(
      Object function, String name, Predicate<Class<?>> takes, Class<?>... rest) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> c = function.getClass(); !CONTRACTS.contains(c); c = c.getSuperclass()) {
      Collections.addAll(methods, c.getDeclaredMethods());
    }
    return methods.stream()
        .filter(method -> method.getName().equals(name) && method.getParameterCount() > 0)
        .filter(method -> !method.isSynthetic() && !Modifier.isPrivate(method.getModifiers()))
        .filter(method -> takes.test(method.getParameterTypes()[0]))
        .filter(
            method ->
                Arrays.equals(
                    rest,
                    Arrays.copyOfRange(method.getParameterTypes(), 1, method.getParameterCount())))
        .findFirst();
  }

  private static MethodHandle bind(Method method, Object function) {
    return ContractMethods.handle(method)
        .bindTo(function)
        .asType(MethodType.genericMethodType(method.getParameterCount()));
  }

  /**
   * Binds a loader's {@code parse}. The columns are those that it states, or else those of its
   * result.
   */
  public static RowSource parser(Object loader, @Nullable Schema stated) {
    Method method = find(loader, "parse", String.class::equals).get();
    Result result = new Result(loader.getClass(), method);
    FieldSchema type = result.field();
    if (type.type != DataType.TUPLE) {
      throw ContractMethods.broken(
          loader.getClass(),
          "parse must return a row: a record, a class with public fields, or a Tuple");
    }
    Schema columns = stated == null ? type.schema : stated;
    Converter writer = result.writer(Schemas.tuple(null, columns));
    MethodHandle parse = bind(method, loader);
    return new RowSource(columns, line -> writer.orNull((Object) parse.invokeExact(line)));
  }

  /**
   * Binds what a loader's {@code read} gives. The columns are those that it states, or else those
   * of its records.
   */
  public static RowSource records(Object loader, @Nullable Schema stated) {
    Type stream = find(loader, "read", InputStream.class::equals).get().getGenericReturnType();
    String rule =
        "read must return a Stream of records, of a class with public fields, or of Tuple";
    if (!(stream instanceof ParameterizedType)) {
      throw ContractMethods.broken(loader.getClass(), rule);
    }
    JavaType type;
    try {
      Type element = ((ParameterizedType) stream).getActualTypeArguments()[0];
      type = JavaTypes.ofResult(element, loader.getClass(), Collections.emptyMap());
    } catch (IllegalArgumentException e) {
      throw ContractMethods.broken(loader.getClass(), rule + ": " + e.getMessage());
    }
    if (type.field().type != DataType.TUPLE) {
      throw ContractMethods.broken(loader.getClass(), rule);
    }
    Schema columns = stated == null ? type.field().schema : stated;
    Converter writer = type.writer();
    DeclaredType declared = new DeclaredType(Schemas.tuple(null, columns));
    return new RowSource(columns, record -> declared.fit(writer.convert(record)));
  }

  /**
   * Binds a storer's {@code format}, and refuses columns that it cannot take. They are null if
   * unknown.
   */
  public static LineFormatter formatter(Object storer, @Nullable Schema columns) {
    Method method = takingRows(storer, "format", "String format(Setting row)");
    Converter reader = reader(storer, method, columns);
    MethodHandle format = bind(method, storer);
    return row -> {
      try {
        return (String) (Object) format.invokeExact(reader.convert(row));
      } catch (Exception | Error e) {
        throw e;
      } catch (Throwable e) {
        throw new UndeclaredThrowableException(e);
      }
    };
  }

  /**
   * Binds a storer's {@code write}, and refuses columns that it cannot take. They are null if
   * unknown.
   */
  public static RecordSink sink(Object storer, @Nullable Schema columns) {
    Method method =
        takingRows(
            storer, "write", "void write(Setting row, OutputStream file)", OutputStream.class);
    Converter reader = reader(storer, method, columns);
    MethodHandle write = bind(method, storer);
    return (row, file) -> {
      try {
        write.invoke(reader.convert(row), file);
      } catch (Exception | Error e) {
        throw e;
      } catch (Throwable e) {
        throw new UndeclaredThrowableException(e);
      }
    };
  }

  private static Method takingRows(Object storer, String name, String example, Class<?>... rest) {
    return find(storer, name, Tuple.class::equals, rest)
        .orElseGet(
            () ->
                find(storer, name, type -> PigType.find(type) == null, rest)
                    .orElseThrow(
                        () ->
                            ContractMethods.broken(
                                storer.getClass(),
                                "it needs a method such as: protected " + example)));
  }

  private static Converter reader(Object storer, Method method, @Nullable Schema columns) {
    JavaType type;
    try {
      type =
          JavaTypes.ofParameter(
              method.getGenericParameterTypes()[0], storer.getClass(), Collections.emptyMap());
    } catch (IllegalArgumentException e) {
      throw ContractMethods.broken(
          storer.getClass(),
          ContractMethods.describe(method) + " cannot be called: " + e.getMessage());
    }
    return RowReaders.of(type, columns, storer, storer.getClass().getSimpleName());
  }
}
