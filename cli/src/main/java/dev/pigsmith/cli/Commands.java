package dev.pigsmith.cli;

import dev.pigsmith.check.CheckReport;
import dev.pigsmith.check.JarCheck;
import dev.pigsmith.cli.compare.CompareCommand;
import dev.pigsmith.cli.help.Help;
import dev.pigsmith.cli.run.PigRun;
import dev.pigsmith.cli.shell.Shell;
import dev.pigsmith.cli.terminal.Terminal;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
    name = "pigsmith",
    description = "Runs Pig scripts on Pigsmith's functions.",
    versionProvider = Version.class,
    synopsisSubcommandLabel = "COMMAND")
final class Commands {
  private final Terminal terminal;

  @Option(
      names = "--help",
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Shows the version.")
  boolean version;

  static final class Jars {
    @Option(
        names = "--jar",
        paramLabel = "JAR",
        description = "Looks in this jar instead. May be repeated.")
    List<File> files = new ArrayList<>();
  }

  Commands(Terminal terminal) {
    this.terminal = terminal;
  }

  @Command(
      name = "run",
      customSynopsis =
          "pigsmith run [--stock] [--verbose] [--profile] [--explain] [Pig's options] script.pig",
      description = {
        "Runs a script, with -x local unless told otherwise.",
        "--stock uses Pig's own functions, and --verbose shows Pig's log.",
        "--explain says what runs on the optimizer's operators, and why the rest does not.",
        "--profile ends with the time that each job, statement and call took.",
        "-x, -p, -param_file, -e, -f, -D, -P and -c mean what they mean to pig."
      })
  int run(
      @Parameters(arity = "1..*", paramLabel = "script.pig", hidden = true)
          List<String> arguments) {
    return new PigRun(arguments, terminal).script();
  }

  @Command(
      name = "compare",
      customSynopsis = "pigsmith compare [--allow=WHAT] [--verbose] [Pig's options] script.pig",
      description = {
        "Runs a script on stock's functions and on Pigsmith's, and shows the calls and rows that"
            + " differ. It leaves the script's real outputs alone.",
        "It stops at whatever it cannot contain, unless you give --allow=programs, --allow=network"
            + " or --allow=PATH.",
        "The exit status is 0 if nothing differs, 1 if something does, and 2 if it cannot tell."
      })
  int compare(
      @Parameters(arity = "1..*", paramLabel = "script.pig", hidden = true)
          List<String> arguments) {
    return new CompareCommand(arguments, terminal).run();
  }

  @Command(
      name = "check",
      description = {
        "Examines each function in a jar on generated inputs, and shows each fault with its smallest input.",
        "The exit status is 0 if it finds no fault, 1 if it finds one, and 2 if it can check nothing."
      })
  int check(
      @Option(
              names = "--script",
              paramLabel = "FILE",
              description = "Takes constructors' arguments from its DEFINEs. May be repeated.")
          @Nullable List<File> scripts,
      @Option(
              names = {"-p", "-param"},
              paramLabel = "NAME=VALUE",
              description = "A parameter of those scripts.")
          @Nullable List<String> parameters,
      @Option(
              names = "--samples",
              paramLabel = "FILE",
              description =
                  "Has a value on each line, for functions that take nothing generated. May be repeated.")
          @Nullable List<File> samples,
      @Option(
              names = "--library",
              paramLabel = "JAR",
              description = "A jar that the functions need. May be repeated.")
          @Nullable List<File> libraries,
      @Parameters(arity = "1..*", paramLabel = "JAR") List<File> jars) {
    try {
      CheckReport report =
          new JarCheck(
                  jars, orNone(libraries), orNone(scripts), orNone(samples), orNone(parameters))
              .run();
      terminal.out().print(report);
      return report.status();
    } catch (IOException e) {
      terminal.fail(String.valueOf(e.getMessage()));
      return CheckReport.CANNOT_TELL;
    }
  }

  private static <T> List<T> orNone(@Nullable List<T> given) {
    return given == null ? List.of() : given;
  }

  @Command(name = "shell", description = "Starts Grunt, Pig's shell. Takes the options of run.")
  int shell(@Parameters(paramLabel = "OPTION") @Nullable List<String> options) {
    return Shell.run(options == null ? List.of() : options, terminal);
  }

  @Command(
      name = "eval",
      description = "Prints the value of an expression, such as \"ROUND_TO(2.675, 2)\".")
  int eval(
      @Option(names = "--stock", description = "Uses Pig's own functions.") boolean stock,
      @Parameters(
              paramLabel = "EXPRESSION",
              description = "May follow REGISTER and DEFINE statements.")
          String expression) {
    return new PigRun(stock ? List.of("--stock") : List.of(), terminal).expression(expression);
  }

  @Command(name = "functions", description = "Lists the functions, one a line.")
  int functions(
      @Option(names = "--hive", description = "Lists Hive's functions instead.") boolean hive,
      @Option(names = "--markdown", description = "Writes a whole reference, in Markdown.")
          boolean markdown,
      @Mixin Jars jars,
      @Parameters(
              arity = "0..1",
              paramLabel = "TEXT",
              defaultValue = "",
              description = "Only those whose name or description has this text.")
          String text) {
    return Help.show(
        terminal,
        hive,
        jars.files,
        help -> markdown ? help.markdown(text, jars.files) : help.list(text));
  }

  @Command(
      name = "describe",
      description = "Shows a function's arguments, description and examples.")
  int describe(
      @Option(names = "--hive", description = "Shows Hive's help for one of its functions.")
          boolean hive,
      @Mixin Jars jars,
      @Parameters(paramLabel = "NAME") String name) {
    return Help.show(terminal, hive, jars.files, help -> help.describe(name));
  }

  @Command(name = "classpath", description = "Prints the class path for javac -cp.")
  void classpath() {
    terminal.out().println(System.getProperty("java.class.path"));
  }
}
