package dev.pigsmith.builtin.json;

import dev.pigsmith.storage.internal.json.JsonPath;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value = "A bag of every value at a path in JSON, each as JSON_VALUE gives it.",
    examples = "JSON_ITEMS('[{\"sku\": \"a\"}, {}, {\"sku\": \"b\"}]', '$[*].sku') => {(a),(b)}")
public class JSON_ITEMS extends EvalFunc {
  @Returns(value = "{(item:chararray)}", checked = false)
  public List<@Nullable String> eval(String json, JsonPath path) {
    return path.find(json, Integer.MAX_VALUE);
  }
}
