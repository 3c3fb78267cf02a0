package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.Regex;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Values;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

@Pure
@GeneratedAlias
@Doc(
    value =
        "A tuple of the groups of a Java regular expression that matches the whole text, or else"
            + " null. With 'false' in DEFINE, the first match anywhere serves.",
    examples = {
      "REGEX_EXTRACT_ALL('host:80', '(.*):(.*)') => (host,80)",
      "REGEX_EXTRACT_ALL('abc', '(b)') => null"
    })
public class REGEX_EXTRACT_ALL extends EvalFunc {
  private final boolean whole;

  public REGEX_EXTRACT_ALL() {
    this("true");
  }

  public REGEX_EXTRACT_ALL(String whole) {
    this.whole = Boolean.parseBoolean(whole);
  }

  @Returns(checked = false)
  public @Nullable Tuple eval(String text, Regex regex) {
    if (!(whole ? regex.matchesAll(text) : regex.findFirst(text))) {
      return null;
    }
    List<@Nullable String> groups = new ArrayList<>(regex.groupCount());
    for (int i = 1; i <= regex.groupCount(); i++) {
      groups.add(regex.group(i));
    }
    return Values.tupleOf(groups);
  }
}
