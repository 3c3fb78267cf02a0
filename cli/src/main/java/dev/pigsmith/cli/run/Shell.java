package dev.pigsmith.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.cli.report.Report;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import jline.console.ConsoleReader;
import jline.console.history.FileHistory;
import org.apache.pig.PigServer;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.io.FileLocalizer;
import org.apache.pig.impl.util.Utils;
import org.apache.pig.tools.grunt.ConsoleReaderInputStream;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.grunt.PigCompletor;
import org.apache.pig.tools.grunt.PigCompletorAliases;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.apache.pig.tools.pigstats.PigStatsUtil;

/**
 * Grunt, with a report after each statement. Pig's own loop around the parser keeps exceptions to
 * itself, and takes no notice of a STORE that fails.
 */
final class Shell extends GruntParser {
  private final Report report;

  private Shell(Reader typed, PigServer pig, Report report) {
    super(typed, pig);
    this.report = report;
  }

  static void run(PigContext context, Report report) throws IOException {
    PigServer pig = new PigServer(context);
    ConsoleReader console =
        new ConsoleReader(Utils.getCompositeStream(System.in, context.getProperties()), System.out);
    console.setExpandEvents(false);
    console.setHistory(new FileHistory(new File(System.getProperty("user.home"), ".pig_history")));
    console.addCompleter(new PigCompletorAliases(pig));
    console.addCompleter(new PigCompletor());
    Reader typed =
        new BufferedReader(new InputStreamReader(new ConsoleReaderInputStream(console), UTF_8));
    Shell shell = new Shell(typed, pig, report);
    shell.setConsoleReader(console);
    while (!shell.runsToTheEnd()) {
      shell.ReInit(typed);
    }
    FileLocalizer.deleteTempFiles();
    context.getExecutionEngine().destroy();
  }

  private boolean runsToTheEnd() {
    try {
      PigStatsUtil.getEmptyPigStats();
      setInteractive(true);
      parseStopOnError();
      report.print();
      return true;
    } catch (IOException | ParseException | RuntimeException | Error e) {
      report.print(true, e);
      return false;
    }
  }

  @Override
  protected void processPig(String statement) throws IOException {
    super.processPig(statement);
    report.print();
  }

  @Override
  public void prompt() {
    report.print();
    super.prompt();
  }
}
