package dev.pigsmith.udf.internal;

import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pig.FuncSpec;
import org.apache.pig.LoadCaster;
import org.apache.pig.LoadFunc;
import org.apache.pig.StreamToPig;
import org.apache.pig.backend.hadoop.executionengine.HExecutionEngine;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.newplan.DependencyOrderWalker;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.ReverseDependencyOrderWalker;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.LogicalExpressionVisitor;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.optimizer.AllExpressionVisitor;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStream;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.apache.pig.newplan.logical.visitor.LineageFindRelVisitor;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loader behind each untyped argument, so that its bytes convert as a cast would.
 *
 * <p>Pig inserts casts only for {@code getArgToFuncMapping}, which cannot see the call, refuses
 * with no signature named, and turns the combiner off when it casts a bag. So this asks Pig's own
 * lineage analysis. The plan is within reach only once it is compiled, after every call that Pig
 * makes to a function; the analysis therefore runs when Pig serializes this object for the tasks.
 */
final class PlanCasters implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final String KEY = "casters";

  /** By call signature, the loader of each argument; absent where all bytes are text. */
  private final HashMap<String, FuncSpec[]> loaders = new HashMap<>();

  private final transient @Nullable Thread planner = Thread.currentThread();

  static void request(@Nullable Schema arguments) {
    if (arguments != null && arguments.getFields().stream().noneMatch(PlanCasters::holdsBytes)) {
      return;
    }
    context().putIfAbsent(KEY, new PlanCasters());
    Properties running = UDFContext.getUDFContext().getClientSystemProps();
    if (running != null && runningContext() == null) {
      // A later PigServer shows its plan only when it launches a job, which fetching would skip.
      running.setProperty("opt.fetch", "false");
    }
  }

  private static boolean holdsBytes(FieldSchema field) {
    if (field.schema == null || field.schema.size() == 0) {
      return Schemas.isUntyped(field) || DataType.isComplex(field.type);
    }
    return field.schema.getFields().stream().anyMatch(PlanCasters::holdsBytes);
  }

  /** A caster for each argument of the call; at least one. */
  static LoadCaster[] of(@Nullable String signature) throws IOException {
    PlanCasters all = (PlanCasters) context().get(KEY);
    FuncSpec[] specs = all == null ? null : all.analysed().get(signature);
    if (specs == null) {
      return new LoadCaster[] {Casts.TEXT};
    }
    LoadCaster[] casters = new LoadCaster[specs.length];
    for (int i = 0; i < specs.length; i++) {
      casters[i] =
          specs[i] == null ? Casts.TEXT : caster(PigContext.instantiateFuncFromSpec(specs[i]));
    }
    return casters;
  }

  private static Properties context() {
    return UDFContext.getUDFContext().getUDFProperties(PlanCasters.class);
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    analysed();
    out.defaultWriteObject();
  }

  private Map<String, FuncSpec[]> analysed() throws IOException {
    OperatorPlan plan = Thread.currentThread().equals(planner) ? planWithOwnCaster() : null;
    if (plan != null) {
      LineageFindRelVisitor lineage = new LineageFindRelVisitor(plan);
      lineage.visit();
      new AllExpressionVisitor(plan, new DependencyOrderWalker(plan)) {
        @Override
        protected LogicalExpressionVisitor getVisitor(LogicalExpressionPlan expression)
            throws FrontendException {
          return new CallFinder(expression, lineage.getUid2LoadFuncMap());
        }
      }.visit();
    }
    return loaders;
  }

  /** The compiled plan, if a source in it has a caster that is not Pig's for text. */
  private static @Nullable OperatorPlan planWithOwnCaster() throws IOException {
    for (Operator operator : compiledOperators()) {
      Object source = null;
      if (operator instanceof LOLoad) {
        source = ((LOLoad) operator).getLoadFunc();
      } else if (operator instanceof LOStream) {
        source =
            PigContext.instantiateFuncFromSpec(
                ((LOStream) operator).getStreamingCommand().getOutputSpec().getSpec());
      }
      if (source != null && caster(source) != Casts.TEXT) {
        return operator.getPlan();
      }
    }
    return null;
  }

  private static Set<Operator> compiledOperators() {
    PigContext context = runningContext();
    if (context == null || !(context.getExecutionEngine() instanceof HExecutionEngine)) {
      return Collections.emptySet();
    }
    Map<Operator, ?> compiled = ((HExecutionEngine) context.getExecutionEngine()).getLogToPhyMap();
    return compiled == null ? Collections.emptySet() : compiled.keySet();
  }

  /** ScriptState keeps a thread's first PigServer; PigStats knows a later one once it launches. */
  @SuppressWarnings("ReferenceEquality") // The running script's context owns these very properties.
  private static @Nullable PigContext runningContext() {
    Properties running = UDFContext.getUDFContext().getClientSystemProps();
    return Stream.of(
            ScriptState.get() == null ? null : ScriptState.get().getPigContext(),
            PigStats.get() == null ? null : PigStats.get().getPigContext())
        .filter(context -> context != null && context.getProperties() == running)
        .findFirst()
        .orElse(null);
  }

  private static LoadCaster caster(Object source) throws IOException {
    LoadCaster caster = null;
    if (source instanceof LoadFunc) {
      caster = ((LoadFunc) source).getLoadCaster();
    } else if (source instanceof StreamToPig) {
      caster = ((StreamToPig) source).getLoadCaster();
    } else if (source instanceof org.apache.pig.EvalFunc) {
      caster = ((org.apache.pig.EvalFunc<?>) source).getLoadCaster();
    }
    return caster == null || caster.getClass().getName().startsWith("org.apache.pig.builtin.")
        ? Casts.TEXT
        : caster;
  }

  private final class CallFinder extends LogicalExpressionVisitor {
    private final Map<Long, FuncSpec> loaderByUid;

    CallFinder(LogicalExpressionPlan expression, Map<Long, FuncSpec> loaderByUid)
        throws FrontendException {
      super(expression, new ReverseDependencyOrderWalker(expression));
      this.loaderByUid = loaderByUid;
    }

    @Override
    public void visit(UserFuncExpression call) throws FrontendException {
      List<FuncSpec> specs = new ArrayList<>();
      for (LogicalExpression argument : call.getArguments()) {
        specs.add(loaderOf(argument.getFieldSchema()));
      }
      if (specs.stream().anyMatch(Objects::nonNull)) {
        loaders.put(call.getSignature(), specs.toArray(new FuncSpec[0]));
      }
    }

    /** A bag that Pig made has no loader of its own, but its untyped columns do. */
    private @Nullable FuncSpec loaderOf(@Nullable LogicalFieldSchema field) {
      if (field == null) {
        return null;
      }
      if (field.schema != null) {
        for (LogicalFieldSchema inner : field.schema.getFields()) {
          FuncSpec spec = loaderOf(inner);
          if (spec != null) {
            return spec;
          }
        }
      }
      boolean holdsBytes = field.type == DataType.BYTEARRAY || DataType.isComplex(field.type);
      return holdsBytes ? loaderByUid.get(field.uid) : null;
    }
  }
}
