package dev.pigsmith.udf.host;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.internal.call.CallSite;
import dev.pigsmith.udf.internal.call.FunctionRuntime;
import dev.pigsmith.udf.internal.plan.ConstructorArguments;
import dev.pigsmith.udf.internal.plan.ExtendedSignature;
import dev.pigsmith.udf.internal.signature.Secrets;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.KitCopies;
import dev.pigsmith.udf.support.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.plan.CompilationMessageCollector;
import org.apache.pig.newplan.logical.Util;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.apache.pig.newplan.logical.visitor.TypeCheckingExpVisitor;
import org.jspecify.annotations.Nullable;

/**
 * Any Pig function, called by something other than Pig's planner. It gets what Pig would give it:
 * its overload from Pig's own type checker, the casts that go with that, its input schema and its
 * signature in the UDFContext.
 */
public final class HostedFunction {

  private final FuncSpec spec;
  private final @Nullable Schema input;
  private final String signature;
  private final org.apache.pig.EvalFunc<?> function;
  private final FieldSchema result;
  private final CallSite site;

  /** The type that each argument is cast to, or null for an argument or a call without casts. */
  private final @Nullable PigType @Nullable [] casts;

  private HostedFunction(
      FuncSpec spec, @Nullable Schema given, @Nullable Schema input, @Nullable String signature) {
    this.spec = spec;
    this.input = input;
    this.signature = signature == null ? CallSite.OUTSIDE_A_SCRIPT + UUID.randomUUID() : signature;
    function = instantiate(spec);
    site = new CallSite(function, spec::getClassName);
    site.setSignature(this.signature);
    casts = given == null || input == null ? null : castsBetween(given, input);
    Schema declared = function.outputSchema(input);
    site.noteHosted(given);
    if (declared == null || declared.size() == 0) {
      result = Schemas.field(null, DataType.findType(function.getReturnType()));
    } else {
      result = declared.size() == 1 ? declared.getFields().get(0) : Schemas.tuple(null, declared);
    }
  }

  /**
   * Plans a call.
   *
   * @param input null if the arguments are unknown
   * @param signature null for a new one
   * @throws WrongCallException if there is no such function, or no overload takes the arguments
   */
  public static HostedFunction of(
      FuncSpec spec, @Nullable Schema input, @Nullable String signature) {
    if (input == null) {
      return new HostedFunction(spec, null, null, signature);
    }
    try {
      if (create(spec).getArgToFuncMapping() == null) {
        return new HostedFunction(spec, input, input, signature);
      }
      LogicalExpressionPlan plan = new LogicalExpressionPlan();
      List<LogicalExpression> arguments = new ArrayList<>();
      input.getFields().forEach(field -> arguments.add(new Placeholder(plan, field)));
      boolean defined = spec.getCtorArgs() != null && spec.getCtorArgs().length > 0;
      UserFuncExpression call = new UserFuncExpression(plan, spec, arguments, defined);
      new TypeCheckingExpVisitor(plan, new CompilationMessageCollector(), null).visit(call);
      Schema cast = new Schema();
      for (LogicalExpression argument : call.getArguments()) {
        FieldSchema given = input.getField(cast.size());
        cast.add(
            argument.getType() == given.type
                ? given
                : Schemas.field(given.alias, argument.getType()));
      }
      return new HostedFunction(call.getFuncSpec(), input, cast, signature);
    } catch (FrontendException e) {
      throw new WrongCallException(
          CallSite.describe(spec.getClassName(), input) + " is a wrong call. " + e.getMessage(), e);
    }
  }

  /** As {@link #of}, for numeric types that may yet change and so are no reason to refuse. */
  public static HostedFunction provisional(
      FuncSpec spec, @Nullable Schema input, @Nullable String signature) {
    try {
      return of(spec, input, signature);
    } catch (WrongCallException e) {
      if (e.getCause() instanceof FrontendException) {
        return new HostedFunction(spec, input, input, signature);
      }
      throw e;
    }
  }

  /**
   * Plans a call that a function makes on values from its own arguments, which the call then reads
   * with the same loaders' casters.
   *
   * @param number tells the owner's calls apart, and must be the same on the client and in tasks
   */
  public static HostedFunction inside(
      TypedFunction owner, int number, FuncSpec spec, Schema input) {
    CallSite outer = FunctionRuntime.of(owner).site();
    HostedFunction hosted = of(spec, input, outer.innerSignature(number));
    hosted.site.readAs(outer);
    hosted.function.setReporter(owner.getReporter());
    hosted.function.setPigLogger(owner.getPigLogger());
    return hosted;
  }

  /** What a name in the owner's arguments means: a function from DEFINE or REGISTER, or a class. */
  public static FuncSpec definition(TypedFunction owner, String name) {
    return FunctionRuntime.of(owner).site().definition(name);
  }

  /**
   * Whether the owner's argument at this position is a constant or a scalar, which never changes.
   */
  public static boolean isConstant(TypedFunction owner, int argument) {
    return FunctionRuntime.of(owner).site().isConstant(argument);
  }

  public org.apache.pig.EvalFunc<?> function() {
    return function;
  }

  public FieldSchema result() {
    return result;
  }

  /** Ends planning, as Pig does before any job starts; the function may refuse the call here. */
  public List<String> shipFiles() {
    site.prepareForTasks(Collections.emptyList(), Collections.emptyList());
    List<String> files = function.getShipFiles();
    return files == null ? Collections.emptyList() : files;
  }

  /** Null unless the function is Algebraic. */
  public @Nullable CombinerStages newStages() {
    return function instanceof org.apache.pig.Algebraic
        ? new CombinerStages(
            (org.apache.pig.Algebraic) function,
            stage ->
                instantiate(new FuncSpec(new FuncSpec(stage).getClassName(), spec.getCtorArgs())))
        : null;
  }

  public @Nullable Object exec(Tuple arguments) throws IOException {
    return function.exec(cast(arguments));
  }

  /** Words a failure of a function that does not use the kit, as the kit would. */
  public FunctionException failure(Tuple arguments, Throwable cause) {
    return site.failure(arguments, cause);
  }

  /**
   * Converts an untyped value as Pig's cast would; null, with a warning, if it does not convert.
   */
  public @Nullable Object convert(Object value, PigType type) throws IOException {
    return site.origin(0, -1).convert(value, type);
  }

  /** The arguments after the casts that Pig would insert. */
  public Tuple cast(Tuple arguments) throws IOException {
    if (casts == null) {
      return arguments;
    }
    List<Object> values = new ArrayList<>(arguments.getAll());
    for (int i = 0; i < casts.length; i++) {
      Object value = values.get(i);
      PigType target = casts[i];
      if (value instanceof Boolean && target != null && target.isNumeric()) {
        value = (Boolean) value ? 1 : 0;
      }
      if (value != null && target != null) {
        values.set(
            i,
            target.javaClass().isInstance(value)
                ? value
                : site.origin(i, -1).convert(value, target));
      }
    }
    return Values.tupleOf(values);
  }

  private org.apache.pig.EvalFunc<?> instantiate(FuncSpec which) {
    org.apache.pig.EvalFunc<?> instance = create(which);
    ConstructorArguments.note(instance.getClass(), signature, which);
    instance.setUDFContextSignature(signature);
    if (input != null) {
      ExtendedSignature.noteInput(instance, signature, input);
    }
    instance.setInputSchema(input);
    return instance;
  }

  private static org.apache.pig.EvalFunc<?> create(FuncSpec spec) {
    try {
      // Checked first, so that a name cannot run the constructor of just any class.
      if (org.apache.pig.EvalFunc.class.isAssignableFrom(
          PigContext.resolveClassName(spec.getClassName()))) {
        return (org.apache.pig.EvalFunc<?>) PigContext.instantiateFuncFromSpec(spec);
      }
    } catch (IOException | RuntimeException e) {
      Throwable cause = e;
      while (cause.getCause() != null && !KitCopies.isInstance(cause, WrongCallException.class)) {
        cause = cause.getCause();
      }
      // Pig's own exception lists the arguments. The kit's refusals show only what helps.
      String[] arguments = spec.getCtorArgs();
      if (cause instanceof NoSuchMethodException
          && String.valueOf(cause.getMessage()).contains(spec.getClassName() + ".<init>")) {
        throw new WrongCallException(
            Messages.noConstructor(spec.getClassName(), arguments == null ? 0 : arguments.length));
      }
      String why =
          arguments == null || KitCopies.isInstance(cause, WrongCallException.class)
              ? Messages.cause(cause)
              : Messages.withoutArguments(Messages.cause(cause), Arrays.asList(arguments));
      throw new WrongCallException(
          "Cannot make " + spec.getClassName() + ": " + why, Secrets.withoutWords(cause));
    }
    throw new WrongCallException(spec.getClassName() + " is not an EvalFunc.");
  }

  private static @Nullable PigType @Nullable [] castsBetween(Schema given, Schema wanted) {
    @Nullable PigType[] casts = new PigType[given.size()];
    for (int i = 0; i < casts.length; i++) {
      PigType type = PigType.of(wanted.getFields().get(i));
      casts[i] = type == PigType.of(given.getFields().get(i)) ? null : type;
    }
    return Arrays.stream(casts).anyMatch(Objects::nonNull) ? casts : null;
  }

  /** An argument of a known type, for the type checker. */
  private static final class Placeholder extends ConstantExpression {
    private final LogicalFieldSchema field;

    Placeholder(LogicalExpressionPlan plan, FieldSchema field) {
      super(plan, null);
      this.field = Util.translateFieldSchema(field);
      this.field.normalize();
      this.field.stampFieldSchema();
    }

    @Override
    public LogicalFieldSchema getFieldSchema() {
      return field;
    }

    @Override
    public byte getType() {
      return field.type;
    }
  }
}
