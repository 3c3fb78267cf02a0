package dev.pigsmith.hive.internal.types;

import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.parser.ParserException;
import org.jspecify.annotations.Nullable;

/** Reads Pig's literals from inside another string, where text may be in either kind of quotes. */
public final class Literals {
  public static final String QUOTED = "'(?:\\\\.|[^'\\\\])*+'|\"(?:\\\\.|[^\"\\\\])*+\"";

  private Literals() {}

  /** The fields of a tuple, or else the one literal. */
  public static List<@Nullable Object> parse(String text) throws ParserException {
    Object parsed = Utils.parseConstant(singleQuoted(text));
    return parsed instanceof Tuple ? ((Tuple) parsed).getAll() : Collections.singletonList(parsed);
  }

  private static String singleQuoted(String text) {
    Matcher quoted = Pattern.compile(QUOTED).matcher(text);
    StringBuilder out = new StringBuilder();
    int done = 0;
    while (quoted.find()) {
      out.append(text, done, quoted.start()).append('\'');
      boolean isEscaped = false;
      for (int i = quoted.start() + 1; i < quoted.end() - 1; i++) {
        char next = text.charAt(i);
        if (next == '\'' && !isEscaped) {
          out.append('\\');
        } else if (next == '"' && isEscaped) {
          out.setLength(out.length() - 1);
        }
        out.append(next);
        isEscaped = next == '\\' && !isEscaped;
      }
      out.append('\'');
      done = quoted.end();
    }
    return out.append(text, done, text.length()).toString();
  }
}
