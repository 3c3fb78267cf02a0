package dev.pigsmith.test.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pig.PigServer;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.grunt.GruntParser;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a script's commands, and skips those that would touch the files that a test does not write.
 */
final class TestGrunt extends GruntParser {
  private final PigServer pig;
  private final ScriptPaths paths;
  private final boolean skipsFiles;

  private interface Command {
    void run() throws IOException;
  }

  TestGrunt(String script, PigServer pig, ScriptPaths paths, boolean skipsFiles) {
    super(new StringReader(script), pig);
    this.pig = pig;
    this.paths = paths;
    this.skipsFiles = skipsFiles;
    setInteractive(false);
  }

  void readAll() throws IOException {
    try {
      parseStopOnError(/* sameBatch= */ true);
    } catch (ParseException e) {
      throw new IOException(e);
    }
  }

  /** Pig would read the other script with a parser that skips nothing. */
  @Override
  protected void processScript(
      @Nullable String script, boolean isExec, List<String> parameters, List<String> files)
      throws IOException {
    if (script == null) {
      pig.executeBatch();
      return;
    }
    PigContext context = pig.getPigContext();
    context.getPreprocessorContext().paramScopePush();
    String text;
    try (BufferedReader in = Files.newBufferedReader(Path.of(paths.find(script)))) {
      text = context.doParamSubstitution(in, parameters, files.stream().map(paths::find).toList());
    }
    if (isExec) {
      pig.setBatchOn();
    }
    new TestGrunt(text, pig, paths, skipsFiles).readAll();
    if (isExec) {
      pig.executeBatch();
      pig.discardBatch();
    }
    context.getPreprocessorContext().paramScopePop();
  }

  @Override
  protected void processRegister(String path, @Nullable String language, @Nullable String namespace)
      throws IOException, ParseException {
    if (!paths.isAbsentJar(path)) {
      super.processRegister(paths.find(path), language, namespace);
    }
  }

  /** A skipped command still runs the STOREs before it, as the real one does. */
  private void onFiles(Command command) throws IOException {
    if (skipsFiles) {
      pig.executeBatch();
    } else {
      command.run();
    }
  }

  @Override
  protected void processRemove(String path, String options) throws IOException {
    onFiles(() -> super.processRemove(path, options));
  }

  @Override
  protected void processMove(String from, String to) throws IOException {
    onFiles(() -> super.processMove(from, to));
  }

  @Override
  protected void processCopy(String from, String to) throws IOException {
    onFiles(() -> super.processCopy(from, to));
  }

  @Override
  protected void processCopyToLocal(String from, String to) throws IOException {
    onFiles(() -> super.processCopyToLocal(from, to));
  }

  @Override
  protected void processCopyFromLocal(String from, String to) throws IOException {
    onFiles(() -> super.processCopyFromLocal(from, to));
  }

  @Override
  protected void processMkdir(String path) throws IOException {
    onFiles(() -> super.processMkdir(path));
  }

  @Override
  protected void processCat(String path) throws IOException {
    onFiles(() -> super.processCat(path));
  }

  @Override
  protected void processLS(String path) throws IOException {
    onFiles(() -> super.processLS(path));
  }

  @Override
  protected void processFsCommand(String[] words) throws IOException {
    onFiles(() -> super.processFsCommand(words));
  }

  @Override
  protected void processShCommand(String[] words) throws IOException {
    onFiles(() -> super.processShCommand(words));
  }

  @Override
  protected void processSQLCommand(String command) throws IOException {
    onFiles(() -> super.processSQLCommand(command));
  }
}
