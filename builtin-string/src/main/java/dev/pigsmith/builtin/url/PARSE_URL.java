package dev.pigsmith.builtin.url;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "The parts of a URL, which may be relative or hold spaces, as in a log. The scheme and the host are in lower"
            + " case, and a part that is missing is null. The query is decoded, and a repeated key keeps its first value.",
    examples = {
      "PARSE_URL('https://bo@Shop.Example:8443/a/b?q=red+hat&q=cap#top') => (https,shop.example,8443,/a/b,[q#red hat],top)",
      "PARSE_URL('/find?p=100%').query#'p' => 100%",
      "PARSE_URL('http://[::1]/').host => [::1]"
    })
public class PARSE_URL extends EvalFunc {
  /** After RFC 3986, appendix B. Any text matches. */
  private static final Pattern PARTS =
      Pattern.compile(
          "(?:([a-zA-Z][-+.a-zA-Z0-9]*+):)?"
              + "(?://(?:[^/?#]*@)?(\\[[^]/?#]*+]|[^:/?#]*+)(?::(\\d{1,5}+)(?![^/?#]))?[^/?#]*+)?"
              + "([^?#]*+)(?:\\?([^#]*+))?(?:#(.*+))?",
          Pattern.DOTALL);

  public static final class Url {
    public @Nullable String scheme;
    public @Nullable String host;
    public @Nullable Integer port;
    public @Nullable String path;
    public final Map<String, String> query = new LinkedHashMap<>();
    public @Nullable String fragment;
  }

  public Url eval(String text) {
    Matcher parts = PARTS.matcher(text.trim());
    if (!parts.matches()) {
      throw new IllegalArgumentException("it is no URL");
    }
    Url url = new Url();
    url.scheme = lower(parts.group(1));
    url.host = lower(parts.group(2));
    url.port = parts.group(3) == null ? null : Integer.valueOf(parts.group(3));
    url.path = parts.group(4);
    url.fragment = parts.group(6);
    for (String pair : parts.group(5) == null ? new String[0] : parts.group(5).split("&", -1)) {
      if (!pair.isEmpty()) {
        String[] sides = pair.split("=", 2);
        url.query.putIfAbsent(
            URL_DECODE.decode(sides[0]), sides.length == 1 ? "" : URL_DECODE.decode(sides[1]));
      }
    }
    return url;
  }

  private static @Nullable String lower(@Nullable String part) {
    return part == null || part.isEmpty() ? null : part.toLowerCase(Locale.ROOT);
  }
}
