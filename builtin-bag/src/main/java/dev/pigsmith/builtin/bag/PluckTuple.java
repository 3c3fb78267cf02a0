package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.values.Fields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

@Doc(
    value =
        "A tuple of those arguments whose names start with the prefix in DEFINE, or match it as a"
            + " regular expression. A second DEFINE argument, 'false', keeps the others instead.",
    examples = "DEFINE Pluck PluckTuple('bag_of'); Pluck(1, TOKENIZE('a b')) => ({(a),(b)})")
public class PluckTuple extends EvalFunc {
  private final Pattern pattern;
  private final boolean keepsMatches;
  private int[] kept = {};

  public PluckTuple(String prefix) {
    this(prefix, "true");
  }

  public PluckTuple(String prefix, String keepsMatches) {
    this.pattern = Pattern.compile(prefix);
    this.keepsMatches = Boolean.parseBoolean(keepsMatches);
  }

  @Override
  protected void setUp() {
    kept = positions(getInputSchema());
  }

  @Returns(checked = false)
  public Tuple eval(@All Tuple arguments) {
    List<@Nullable Object> fields = new ArrayList<>(kept.length);
    for (int position : kept) {
      fields.add(Fields.at(arguments, position));
    }
    return Values.tupleOf(fields);
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    Schema fields = new Schema();
    Arrays.stream(positions(arguments)).mapToObj(arguments.getFields()::get).forEach(fields::add);
    return Schemas.tuple("plucked", fields);
  }

  private int[] positions(@Nullable Schema arguments) {
    if (arguments == null || arguments.size() == 0) {
      throw wrongCall("It picks columns by name, so they need a schema, as from LOAD ... AS.");
    }
    return IntStream.range(0, arguments.size())
        .filter(i -> matches(arguments.getFields().get(i).alias) == keepsMatches)
        .toArray();
  }

  private boolean matches(@Nullable String name) {
    return name != null && (name.startsWith(pattern.pattern()) || pattern.matcher(name).matches());
  }
}
