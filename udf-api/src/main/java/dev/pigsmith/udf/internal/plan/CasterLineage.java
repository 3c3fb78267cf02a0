package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.access.CallExpression;
import dev.pigsmith.udf.access.PlanWalk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pig.FuncSpec;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.streaming.StreamingCommand;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.OperatorPlan;
import org.apache.pig.newplan.logical.expression.ConstantExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpression;
import org.apache.pig.newplan.logical.relational.LOLoad;
import org.apache.pig.newplan.logical.relational.LOStream;
import org.apache.pig.newplan.logical.relational.LogicalSchema.LogicalFieldSchema;
import org.apache.pig.newplan.logical.visitor.LineageFindRelVisitor;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loader behind each untyped column, so that its bytes convert as a cast would. Pig
 * inserts casts only for {@code getArgToFuncMapping}, which cannot see the call, refuses with no
 * signature named, and turns the combiner off when it casts a bag.
 */
final class CasterLineage {
  private final OperatorPlan plan;
  private final Map<FuncSpec, String> sources = new HashMap<>();
  private @Nullable Map<Long, FuncSpec> loaderByUid;

  CasterLineage(OperatorPlan plan) {
    this.plan = plan;
  }

  Casters casters(CallExpression call) {
    try {
      Set<String> candidates = new HashSet<>();
      for (Operator operator : PlanWalk.upstream(call.statement())) {
        if (operator instanceof LOLoad) {
          candidates.add(source(((LOLoad) operator).getFileSpec().getFuncSpec()));
        } else if (operator instanceof LOStream) {
          StreamingCommand command = ((LOStream) operator).getStreamingCommand();
          candidates.add(source(new FuncSpec(command.getOutputSpec().getSpec())));
        }
      }
      if (candidates.stream().allMatch(Casters.TEXT_SOURCE::equals)) {
        return Casters.OF_TEXT;
      }
      List<Casters> arguments = new ArrayList<>();
      for (Operator argument : call.arguments()) {
        arguments.add(
            argument instanceof ConstantExpression
                ? Casters.OF_TEXT
                : of(((LogicalExpression) argument).getFieldSchema(), candidates));
      }
      return Casters.ofParts(arguments);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Where Pig's own analysis has no answer, as after a UNION, any of the candidates may be right.
   */
  private Casters of(@Nullable LogicalFieldSchema field, Set<String> candidates)
      throws IOException {
    FuncSpec loader = field == null ? null : loaderByUid().get(field.uid);
    Set<String> own = loader == null ? candidates : Collections.singleton(source(loader));
    if (field == null || field.schema == null || field.schema.size() == 0) {
      boolean isTyped =
          field != null && field.type != DataType.BYTEARRAY && !DataType.isComplex(field.type);
      return new Casters(isTyped ? Collections.emptySet() : own);
    }
    List<Casters> parts = new ArrayList<>();
    for (LogicalFieldSchema inner : field.schema.getFields()) {
      parts.add(of(inner, own));
    }
    // A bag's one part is its row, and a map's is its value.
    return field.type == DataType.TUPLE ? Casters.ofParts(parts) : parts.get(0);
  }

  private Map<Long, FuncSpec> loaderByUid() throws FrontendException {
    if (loaderByUid == null) {
      LineageFindRelVisitor lineage = new LineageFindRelVisitor(plan);
      lineage.visit();
      loaderByUid = lineage.getUid2LoadFuncMap();
    }
    return loaderByUid;
  }

  private String source(FuncSpec loader) throws IOException {
    String source = sources.get(loader);
    if (source == null) {
      source = Casters.source(loader);
      sources.put(loader, source);
    }
    return source;
  }
}
