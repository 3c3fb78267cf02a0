package dev.pigsmith.test.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pigsmith.local.Tokens;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.pig.PigConfiguration;
import org.apache.pig.builtin.CONCAT;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.impl.PigContext;

/**
 * Gives each LOAD and STORE a function whose meaning {@link StandIns} decides. In a macro, the
 * alias and the location are known only once Pig has expanded it, so they are passed in a DEFINE:
 *
 * <pre>{@code
 * $out = LOAD '$path' USING Logs() AS (line);
 *
 * DEFINE pigsmith_load_1_as_written Logs();
 * DEFINE pigsmith_load_1 Site('$out', '$path', 'line');
 * $out = LOAD '$path' USING pigsmith_load_1 AS (line);
 * }</pre>
 */
final class Rewriter {
  private final PigContext context;
  private final ScriptPaths paths;
  private final StandIns standIns;
  private final Map<String, Path> imported = new HashMap<>();
  private int sites;

  Rewriter(PigContext context, ScriptPaths paths, StandIns standIns) {
    this.context = context;
    this.paths = paths;
    this.standIns = standIns;
  }

  String rewrite(String text) throws IOException {
    Tokens tokens = new Tokens(text);
    int statement = 0;
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      depth += tokens.is(i, "(") ? 1 : tokens.is(i, ")") ? -1 : 0;
      if (depth == 0 && (tokens.is(i, ";") || tokens.is(i, "{") || tokens.is(i, "}"))) {
        statement = i + 1;
      }
      if (tokens.is(i, "DEFINE") && standIns.functions().containsKey(tokens.get(i + 1))) {
        standIns.noteDefinition(tokens.get(i + 1));
        // Pig would construct the script's own function, which may be absent or call a service.
        int end = i + 2;
        while (end < tokens.size() && !tokens.is(end, ";")) {
          end++;
        }
        tokens.replace(i + 2, end, CONCAT.class.getName());
      }
      if (!tokens.isQuoted(i + 1)) {
        continue;
      }
      if (tokens.is(i, "LOAD")) {
        String alias = tokens.is(i - 1, "=") ? tokens.get(i - 2) : "";
        boolean isHidden = standIns.isOuterAlias(alias) && Aliases.isInAMacro(tokens, i);
        site(
            tokens,
            statement,
            i + 1,
            isHidden ? "" : alias,
            LoadOrStore.LOAD,
            PigConfiguration.PIG_DEFAULT_LOAD_FUNC);
      } else if (tokens.is(i, "INTO")) {
        String alias = tokens.is(i - 2, "STORE") ? tokens.get(i - 1) : "";
        site(
            tokens,
            statement,
            i + 1,
            alias,
            LoadOrStore.STORE,
            PigConfiguration.PIG_DEFAULT_STORE_FUNC);
      } else if (tokens.is(i, "IMPORT")) {
        tokens.replace(i + 1, i + 2, "'" + importedCopy(name(tokens.get(i + 1))) + "'");
      } else if (tokens.is(i, "REGISTER")) {
        register(tokens, i);
      }
    }
    return tokens.toString();
  }

  private void site(
      Tokens tokens, int statement, int location, String alias, String kind, String defaultKey) {
    int end = location + 1;
    String function = context.getProperties().getProperty(defaultKey, PigStorage.class.getName());
    if (tokens.is(end, "USING")) {
      end = tokens.is(end + 2, "(") ? tokens.afterParentheses(end + 2) : end + 2;
      function = tokens.between(location + 2, end);
    }
    String name = kind + ++sites;
    String quoted = tokens.get(location);
    tokens.insertBefore(
        statement,
        "DEFINE %s %s; DEFINE %s Site('%s', %s, '%s'); "
            .formatted(
                name + LoadOrStore.AS_WRITTEN,
                function,
                name,
                alias,
                quoted,
                columns(tokens, end)));
    tokens.replace(location, end, quoted + " USING " + name + " ");
  }

  private static String columns(Tokens tokens, int as) {
    if (!tokens.is(as, "AS")) {
      return "";
    }
    if (tokens.is(as + 1, "(")) {
      return tokens.between(as + 2, Math.max(as + 2, tokens.afterParentheses(as + 1) - 1));
    }
    int end = as + 1;
    while (end < tokens.size() && !tokens.is(end, ";") && !tokens.is(end, ")")) {
      end = tokens.is(end, "(") ? tokens.afterParentheses(end) : end + 1;
    }
    return tokens.between(as + 1, end);
  }

  /** Pig hands a REGISTER in a macro or an imported file to a server of its own. */
  private void register(Tokens tokens, int register) throws IOException {
    String name;
    try {
      name = name(tokens.get(register + 1));
    } catch (IOException | RuntimeException e) {
      return; // A macro's own parameter, which Pig fills in later.
    }
    if (paths.isAbsentJar(name)) {
      tokens.replace(register, register + (tokens.is(register + 2, ";") ? 3 : 2), "");
    } else {
      tokens.replace(register + 1, register + 2, "'" + paths.find(name) + "'");
    }
  }

  private String name(String quoted) throws IOException {
    String text = quoted.substring(1, quoted.length() - 1);
    return context.doParamSubstitution(new BufferedReader(new StringReader(text))).trim();
  }

  private Path importedCopy(String name) throws IOException {
    Path copy = imported.get(name);
    if (copy == null) {
      Path original = paths.macroFile(name, context.getProperties());
      copy =
          Files.createTempDirectory(standIns.scratch(), "import").resolve(original.getFileName());
      imported.put(name, copy);
      // Byte for byte, since Pig decodes the file.
      Files.writeString(copy, rewrite(Files.readString(original, ISO_8859_1)), ISO_8859_1);
    }
    return copy;
  }
}
