package dev.pigsmith.udf.access;

import static dev.pigsmith.udf.access.PlanWalk.orNone;
import static java.util.stream.Collectors.toList;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.builtin.IdentityColumn;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.expression.BinCondExpression;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.DereferenceExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.MapLookupExpression;
import org.apache.pig.newplan.logical.expression.ProjectExpression;
import org.apache.pig.newplan.logical.expression.ScalarExpression;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.relational.LOCogroup;
import org.apache.pig.newplan.logical.relational.LOCross;
import org.apache.pig.newplan.logical.relational.LODistinct;
import org.apache.pig.newplan.logical.relational.LOFilter;
import org.apache.pig.newplan.logical.relational.LOForEach;
import org.apache.pig.newplan.logical.relational.LOGenerate;
import org.apache.pig.newplan.logical.relational.LOInnerLoad;
import org.apache.pig.newplan.logical.relational.LOJoin;
import org.apache.pig.newplan.logical.relational.LOLimit;
import org.apache.pig.newplan.logical.relational.LORank;
import org.apache.pig.newplan.logical.relational.LOSort;
import org.apache.pig.newplan.logical.relational.LOSplit;
import org.apache.pig.newplan.logical.relational.LOSplitOutput;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LOUnion;
import org.apache.pig.newplan.logical.relational.LogicalRelationalOperator;
import org.apache.pig.newplan.logical.relational.LogicalSchema;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * Carries a label from the call that makes a value to wherever a logical plan moves that value.
 * There is one label for each leaf, which is a field without declared members, in the order of the
 * schema. A map has one more for its keys, before those of its values. Pig's own uids cannot serve,
 * since they are stale once it has merged two statements.
 */
public final class ValueLabels {
  /** The label of a value that no call has labelled. */
  public static final String NONE = "";

  /** The label of a value that comes from either of two sources whose labels differ. */
  public static final String MIXED = "mixed";

  /** The label of a value whose members had labels before Pig forgot those members. */
  public static final String LOST = "lost";

  /** The label of a constant with nothing but nulls in it, which agrees with any other. */
  private static final String NULL = "null";

  private final BiFunction<UserFuncExpression, List<String>, List<String>> ofResult;
  private final IdentityHashMap<Operator, List<String>> known = new IdentityHashMap<>();

  /** Prepares the walk. {@code ofResult} labels a call's result, given its arguments' labels. */
  public ValueLabels(BiFunction<UserFuncExpression, List<String>, List<String>> ofResult) {
    this.ofResult = ofResult;
  }

  /** Returns the labels of expressions or of statements' rows, one after the other. */
  public List<String> ofAll(List<? extends Operator> operators) {
    List<String> labels = new ArrayList<>();
    operators.forEach(operator -> labels.addAll(of(operator)));
    return labels;
  }

  /** Returns the labels on which two sources of the same leaves agree. */
  public static List<String> agreed(List<String> one, List<String> other) {
    List<String> both = new ArrayList<>();
    for (int i = 0; one.size() == other.size() && i < one.size(); i++) {
      String label = one.get(i).equals(NULL) ? other.get(i) : one.get(i);
      both.add(other.get(i).equals(NULL) || other.get(i).equals(label) ? label : MIXED);
    }
    return both;
  }

  private List<String> of(Operator operator) {
    List<String> labels = known.get(operator);
    if (labels == null) {
      try {
        labels =
            operator instanceof LogicalExpression
                ? ofExpression((LogicalExpression) operator)
                : ofStatement((LogicalRelationalOperator) operator);
      } catch (FrontendException e) {
        throw new UncheckedIOException(e);
      }
      known.put(operator, labels);
    }
    return labels;
  }

  private List<String> ofStatement(LogicalRelationalOperator statement) throws FrontendException {
    List<Operator> inputs = orNone(statement.getPlan().getPredecessors(statement));
    List<String> labels = new ArrayList<>();
    if (statement instanceof LOForEach) {
      labels = ofAll(((LOForEach) statement).getInnerPlan().getSinks());
    } else if (statement instanceof LOInnerLoad) {
      labels = of(((LOInnerLoad) statement).getProjection());
    } else if (statement instanceof LOGenerate) {
      labels = ofColumns((LOGenerate) statement);
    } else if (statement instanceof LOUnion) {
      labels = ofUnion((LOUnion) statement, inputs);
    } else if (statement instanceof LOCogroup) {
      labels.addAll(ofKey((LOCogroup) statement, inputs.size()));
      labels.addAll(ofAll(inputs));
    } else if (statement instanceof LORank) {
      labels.add(NONE);
      labels.addAll(ofAll(inputs));
    } else if (keepsItsInputsFields(statement)) {
      labels = ofAll(inputs);
    }
    return fitted(labels, leaves(statement.getSchema()));
  }

  /** Column by column, since the null that ONSCHEMA adds may lack its column's members. */
  private List<String> ofUnion(LOUnion union, List<Operator> inputs) throws FrontendException {
    List<String> labels = new ArrayList<>();
    for (int i = 0; union.getSchema() != null && i < union.getSchema().size(); i++) {
      List<List<String>> sources = new ArrayList<>();
      for (Operator input : inputs) {
        sources.add(ofColumn(input, i));
      }
      labels.addAll(agreedByAll(sources.stream(), leaves(union.getSchema().getField(i))));
    }
    return labels;
  }

  private static boolean keepsItsInputsFields(Operator statement) {
    return statement instanceof LOFilter
        || statement instanceof LOSort
        || statement instanceof LODistinct
        || statement instanceof LOLimit
        || statement instanceof LOSplit
        || statement instanceof LOSplitOutput
        || statement instanceof LOStore
        || statement instanceof LOJoin
        || statement instanceof LOCross;
  }

  /** FLATTEN leaves the order of the leaves as it is, but an AS may declare more of them. */
  private List<String> ofColumns(LOGenerate generate) throws FrontendException {
    List<String> labels = new ArrayList<>();
    for (int i = 0; generate.getSchema() != null && i < generate.getOutputPlans().size(); i++) {
      List<String> column = ofAll(generate.getOutputPlans().get(i).getSources());
      labels.addAll(fitted(column, leaves(generate.getOutputPlanSchemas().get(i))));
    }
    return labels;
  }

  private List<String> ofKey(LOCogroup group, int inputs) {
    List<String> labels = null;
    for (int i = 0; i < inputs; i++) {
      List<String> own = new ArrayList<>();
      for (LogicalExpressionPlan column : group.getExpressionPlans().get(i)) {
        own.addAll(ofAll(column.getSources()));
      }
      labels = labels == null ? own : agreed(labels, own);
    }
    return orNone(labels);
  }

  private List<String> ofExpression(LogicalExpression expression) throws FrontendException {
    List<Operator> operands = orNone(expression.getPlan().getSuccessors(expression));
    int leaves = leaves(expression.getFieldSchema());
    List<String> labels = Collections.emptyList();
    if (expression instanceof ProjectExpression) {
      labels = ofProjection((ProjectExpression) expression);
    } else if (expression instanceof ScalarExpression) {
      Object column = ((ConstantExpression) operands.get(0)).getValue();
      labels =
          ofColumn(
              ((ScalarExpression) expression).getImplicitReferencedOperator(), (Integer) column);
    } else if (expression instanceof DereferenceExpression) {
      labels = ofMembers((DereferenceExpression) expression);
    } else if (expression instanceof BinCondExpression) {
      labels = ofAny(operands.subList(1, operands.size()), leaves);
    } else if (expression instanceof CastExpression) {
      LogicalFieldSchema before = ((CastExpression) expression).getExpression().getFieldSchema();
      labels =
          LogicalFieldSchema.typeMatch(before, expression.getFieldSchema())
              ? ofAll(operands)
              : labels;
    } else if (expression instanceof MapLookupExpression) {
      labels = ofAll(operands).subList(1, ofAll(operands).size());
    } else if (expression instanceof UserFuncExpression) {
      labels = ofCall((UserFuncExpression) expression, operands, leaves);
    }
    return holdsNothing(expression) ? Collections.nCopies(leaves, NULL) : fitted(labels, leaves);
  }

  /**
   * Pig Latin's brackets, CUBE, COALESCE and a repeated column are calls, though they only move
   * values.
   */
  private List<String> ofCall(UserFuncExpression call, List<Operator> arguments, int leaves) {
    switch (CallExpression.builtinName(call.getEvalFunc().getClass())) {
      case "TOTUPLE":
      case "CubeDimensions":
      case "RollupDimensions":
        return ofAll(arguments);
      case "TOBAG":
      case "COALESCE":
        return ofAny(arguments, leaves);
      case "TOMAP":
        List<String> labels = new ArrayList<>(Collections.singleton(NONE));
        labels.addAll(
            ofAny(
                IntStream.range(0, arguments.size() / 2)
                    .mapToObj(i -> arguments.get(2 * i + 1))
                    .collect(toList()),
                leaves - 1));
        return labels;
      default:
        return call.getEvalFunc() instanceof IdentityColumn
            ? ofAll(arguments)
            : ofResult.apply(call, ofAll(arguments));
    }
  }

  /** Returns the labels of a value that may come from any of the operators. */
  private List<String> ofAny(List<Operator> sources, int leaves) {
    return agreedByAll(sources.stream().map(this::of), leaves);
  }

  private static List<String> agreedByAll(Stream<List<String>> sources, int leaves) {
    return sources
        .map(labels -> fitted(labels, leaves))
        .reduce(Collections.nCopies(leaves, NULL), ValueLabels::agreed);
  }

  private static boolean holdsNothing(Operator value) {
    if (value instanceof ConstantExpression) {
      return hasOnlyNulls(((ConstantExpression) value).getValue());
    }
    return value instanceof CastExpression
        && holdsNothing(value.getPlan().getSuccessors(value).get(0));
  }

  private static boolean hasOnlyNulls(@Nullable Object constant) {
    if (constant instanceof Iterable) {
      return StreamSupport.stream(((Iterable<?>) constant).spliterator(), false)
          .allMatch(ValueLabels::hasOnlyNulls);
    }
    return constant == null || Collections.emptyMap().equals(constant);
  }

  /** In a GENERATE, a projection stands for all that a nested statement gives. */
  private List<String> ofProjection(ProjectExpression projection) throws FrontendException {
    Operator source = projection.findReferent();
    if (projection.isProjectStar() || projection.getAttachedRelationalOp() instanceof LOGenerate) {
      return of(source);
    }
    return projection.isRangeProject()
        ? Collections.emptyList()
        : ofColumn(source, projection.getColNum());
  }

  private List<String> ofColumn(Operator statement, int column) throws FrontendException {
    return part(of(statement), ((LogicalRelationalOperator) statement).getSchema(), column);
  }

  private List<String> ofMembers(DereferenceExpression members) throws FrontendException {
    LogicalFieldSchema whole = members.getReferredExpression().getFieldSchema();
    boolean isBag = whole.type == DataType.BAG && whole.schema != null && whole.schema.size() == 1;
    LogicalSchema fields = isBag ? whole.schema.getField(0).schema : whole.schema;
    List<String> labels = new ArrayList<>();
    for (int column : members.getBagColumns()) {
      labels.addAll(part(of(members.getReferredExpression()), fields, column));
    }
    return labels;
  }

  private static List<String> part(
      List<String> labels, @Nullable LogicalSchema fields, int column) {
    if (fields == null || column >= fields.size()) {
      return Collections.singletonList(NONE);
    }
    int first = fields.getFields().subList(0, column).stream().mapToInt(ValueLabels::leaves).sum();
    return labels.subList(first, first + leaves(fields.getField(column)));
  }

  /** Labels that do not fit the schema are lost, except that a null is one at any depth. */
  private static List<String> fitted(List<String> labels, int leaves) {
    if (labels.size() == leaves) {
      return labels;
    }
    boolean hasLabels =
        labels.stream().anyMatch(label -> !label.equals(NONE) && !label.equals(NULL));
    boolean isNull = !labels.isEmpty() && labels.stream().allMatch(NULL::equals);
    return Collections.nCopies(leaves, isNull ? NULL : hasLabels ? LOST : NONE);
  }

  private static int leaves(@Nullable LogicalSchema fields) {
    return fields == null || fields.size() == 0
        ? 1
        : fields.getFields().stream().mapToInt(ValueLabels::leaves).sum();
  }

  private static int leaves(@Nullable LogicalFieldSchema field) {
    return field == null ? 1 : leaves(field.schema) + (field.type == DataType.MAP ? 1 : 0);
  }
}
