package dev.pigsmith.scripting.internal;

import dev.pigsmith.scripting.internal.interpreter.Declaration;
import dev.pigsmith.scripting.internal.interpreter.DefinedArguments;
import dev.pigsmith.scripting.internal.interpreter.OpenAggregate;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** A call of a script's aggregate, with or without the combiner. */
public final class ScriptAggregateCall extends ScriptCall {
  private Arguments arguments = new Arguments(new Schema());
  private ResultMapping results = ResultMapping.UNDECLARED;
  private @Nullable OpenAggregate aggregate;
  private @Nullable GroupState latest;

  public ScriptAggregateCall(
      String adapter, String[] languageFileAndName, ScriptFile.Copies copies) {
    super(adapter, languageFileAndName, copies);
  }

  public void check(Schema schema, Function<String, WrongCallException> wrongCall) {
    Declaration declared = declaration();
    if (!declared.isAggregate()) {
      throw wrongCall.apply(function + " is no aggregate. DEFINE it with Script.");
    }
    for (String method : new String[] {"add", "result"}) {
      if (!declared.has(method)) {
        throw wrongCall.apply(function + " needs a method named " + method + ".");
      }
    }
    if (declared.lacks != null) {
      throw wrongCall.apply(function + " needs " + declared.lacks + ".");
    }
    Arguments given = new Arguments(schema);
    String wanted = wantedInPlaceOf(given.scalars.size());
    if (wanted != null) {
      throw wrongCall.apply(function + " takes " + wanted + " besides its bags.");
    }
    if (given.columns != null && !declared.columns().accepts(given.columns.size())) {
      throw wrongCall.apply(
          "Its add takes "
              + declared.columns().of("column")
              + ". Pass as many, as in rows.x or rows.(x, y).");
    }
  }

  public void setUp(@Nullable Schema schema) {
    arguments = new Arguments(schema == null ? new Schema() : schema);
    results = join(schema);
    aggregate = null;
    latest = null;
  }

  /** Opens the file only now, since a combiner may have nothing to merge. */
  OpenAggregate aggregate() throws IOException {
    if (aggregate == null) {
      aggregate =
          interpreter()
              .aggregate(
                  function,
                  DefinedArguments.before(defined, arguments.scalars),
                  arguments.columns,
                  results::toPig);
    }
    return aggregate;
  }

  /** A row that is short or null has nulls for the columns that it lacks. */
  Tuple whole(Tuple row) {
    int lacking = arguments.columns == null ? 0 : arguments.columns.size() - row.size();
    if (lacking <= 0) {
      return row;
    }
    List<@Nullable Object> fields = new ArrayList<>(row.getAll());
    fields.addAll(Collections.nCopies(lacking, null));
    return Values.tupleOf(fields);
  }

  /** A group may go on after its result, as in OVER, but not after the next group's. */
  @SuppressWarnings("ReferenceEquality")
  void noteResultOf(GroupState group) {
    if (latest != null && latest != group) {
      latest.end();
    }
    latest = group;
  }

  /** A call's arguments as the kit sorts them: the columns of its bags, and the rest. */
  private static final class Arguments {
    final Schema scalars = new Schema();

    /** Null unless those of every bag are known. */
    final @Nullable Schema columns;

    Arguments(Schema schema) {
      boolean areKnown = schema.size() > 0;
      Schema known = new Schema();
      for (int i = 0; i < schema.size(); i++) {
        Schema ofBag = Schemas.columns(schema, i);
        if (!Fields.givesRows(schema, i)) {
          scalars.add(schema.getFields().get(i));
        } else if (ofBag == null) {
          areKnown = false;
        } else {
          ofBag.getFields().forEach(known::add);
        }
      }
      columns = areKnown ? known : null;
    }
  }
}
