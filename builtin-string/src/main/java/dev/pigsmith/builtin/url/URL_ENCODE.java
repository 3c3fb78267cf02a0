package dev.pigsmith.builtin.url;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.io.IOException;
import java.net.URLEncoder;

@Pure
@Doc(
    value =
        "Escapes text as a web form does: a space is +, and other signs are %XX of their UTF-8.",
    examples = "URL_ENCODE('a b&é') => a+b%26%C3%A9")
public class URL_ENCODE extends EvalFunc {
  public String eval(String text) throws IOException {
    return URLEncoder.encode(text, "UTF-8");
  }
}
