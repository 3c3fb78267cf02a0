package dev.pigsmith.cli.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns the launcher's arguments into Pig's. */
final class PigOptions {
  static final String JARS = "pig.additional.jars.uris";

  private static final Set<String> EXECUTE = Set.of("-e", "-execute");
  private static final Pattern NAMES_THE_WORK =
      Pattern.compile("[^-].*|-(e|execute|f|file|h|help|i|version)");
  private static final Pattern TAKES_A_VALUE =
      Pattern.compile(
          "-([4dglmptP]|log4jconf|debug|embedded|logfile|param_file|param|optimizer_off|propertyFile)");
  private static final Set<String> ENGINE = Set.of("-x", "-exectype");

  private final Map<String, String> properties = new LinkedHashMap<>();
  private final List<String> rest = new ArrayList<>();
  private boolean stock;
  private boolean verbose;
  private String engine = "local";

  PigOptions(List<String> arguments) {
    for (Iterator<String> each = arguments.iterator(); each.hasNext(); ) {
      String argument = each.next();
      if (argument.equals("--stock")) {
        stock = true;
      } else if (argument.equals("--verbose")) {
        verbose = true;
      } else if (ENGINE.contains(argument) && each.hasNext()) {
        engine = each.next();
      } else if (argument.startsWith("-D") && (argument.length() > 2 || each.hasNext())) {
        String[] property =
            (argument.length() > 2 ? argument.substring(2) : each.next()).split("=", 2);
        properties.put(property[0], property.length == 2 ? property[1] : "");
      } else {
        rest.add(argument);
        if (EXECUTE.contains(argument) && each.hasNext()) {
          rest.add(each.next());
        }
      }
    }
  }

  /** Without a script, Pig would start its shell. */
  boolean namesAScript() {
    int i = 0;
    while (i < rest.size() && !NAMES_THE_WORK.matcher(rest.get(i)).matches()) {
      i += TAKES_A_VALUE.matcher(rest.get(i)).matches() ? 2 : 1;
    }
    return i < rest.size();
  }

  boolean stock() {
    return stock;
  }

  boolean verbose() {
    return verbose;
  }

  String engine() {
    return engine.toLowerCase(Locale.ROOT);
  }

  boolean isLocal() {
    return engine().contains("local");
  }

  /** Pig takes -D only before its other options. The user's values win over the defaults. */
  String[] forPig(Map<String, String> defaults, List<String> own) {
    Map<String, String> all = new LinkedHashMap<>(defaults);
    properties.forEach(
        (name, value) ->
            all.merge(
                name, value, (ours, users) -> name.equals(JARS) ? ours + "," + users : users));
    List<String> arguments = new ArrayList<>();
    all.forEach((name, value) -> Collections.addAll(arguments, "-D", name + "=" + value));
    Collections.addAll(arguments, "-x", engine);
    arguments.addAll(own);
    arguments.addAll(rest);
    return arguments.toArray(String[]::new);
  }
}
