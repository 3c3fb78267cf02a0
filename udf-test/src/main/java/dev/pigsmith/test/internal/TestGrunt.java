package dev.pigsmith.test.internal;

import dev.pigsmith.local.ContainedGrunt;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pig.PigServer;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a script's commands, and skips those that would touch the files that a test does not write.
 */
final class TestGrunt extends ContainedGrunt {
  private final PigServer pig;
  private final ScriptPaths paths;
  private final StandIns standIns;

  TestGrunt(String script, PigServer pig, ScriptPaths paths, StandIns standIns) {
    super(script, pig);
    this.pig = pig;
    this.paths = paths;
    this.standIns = standIns;
  }

  @Override
  protected boolean permits(String command, List<String> arguments) {
    standIns.captures().follow(Stream.concat(Stream.of(command), arguments.stream()).toList());
    return !standIns.capturesStores();
  }

  @Override
  protected void readNested(String file, String text) throws IOException {
    new TestGrunt(text, pig, paths, standIns).readAll();
  }

  @Override
  protected String find(String name) {
    return paths.find(name);
  }

  @Override
  protected void processRegister(String path, @Nullable String language, @Nullable String namespace)
      throws IOException, ParseException {
    if (!paths.isAbsentJar(path)) {
      super.processRegister(paths.find(path), language, namespace);
    }
  }

  /** Runs a DUMP without printing, since its rows would only clutter the tests' output. */
  @Override
  protected void processDump(@Nullable String alias) throws IOException {
    if (pig.isBatchOn()) {
      pig.executeBatch();
    }
    pig.openIterator(alias == null || alias.equals("@") ? pig.getLastRel() : alias)
        .forEachRemaining(row -> {});
  }
}
