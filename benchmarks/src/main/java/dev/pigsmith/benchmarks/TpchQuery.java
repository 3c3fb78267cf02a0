package dev.pigsmith.benchmarks;

import dev.pigsmith.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;

/** A script in benchmarks/tpch, and the same query in SQL beside it. */
record TpchQuery(String name) {
  private static final Path FOLDER = Project.root().resolve("benchmarks/tpch");
  private static final Pattern LOAD =
      Pattern.compile("(\\w+) = LOAD '\\$in/(.*?)' .* AS \\((.*)\\);");

  /** One whole process, and the rows that it stored, in their order. */
  record Result(double seconds, List<String> rows) {
    /** Sums of doubles may differ by their rounding. */
    boolean agreesWith(Result other) {
      return rows.size() == other.rows.size()
          && IntStream.range(0, rows.size()).allMatch(i -> agree(rows.get(i), other.rows.get(i)));
    }

    private static boolean agree(String row, String other) {
      String[] a = row.split("\\|", -1);
      String[] b = other.split("\\|", -1);
      return a.length == b.length
          && IntStream.range(0, a.length).allMatch(i -> a[i].equals(b[i]) || areClose(a[i], b[i]));
    }

    private static boolean areClose(String a, String b) {
      return Stream.of(a, b).allMatch(text -> text.matches("-?\\d+\\.\\d+([Ee][+-]?\\d+)?"))
          && Math.abs(Double.parseDouble(a) / Double.parseDouble(b) - 1) < 1e-9;
    }
  }

  static List<TpchQuery> all() throws IOException {
    return Project.files(FOLDER).stream()
        .filter(file -> file.endsWith(".pig"))
        .map(file -> new TpchQuery(file.replace(".pig", "")))
        .toList();
  }

  private String text(String ending) throws IOException {
    return Files.readString(FOLDER.resolve(name + ending));
  }

  /** Runs the query on Pig. The given command lacks only Pig's parameters and the script. */
  Result onPig(ProcessBuilder pig, String firstLine, Path tables) throws Exception {
    FileUtil.fullyDelete(Run.OUTPUT.toFile());
    Files.writeString(Run.WORK.resolve("job.pig"), firstLine + "\n" + text(".pig"));
    Collections.addAll(pig.command(), "-p", "in=" + tables, "-p", "out=" + Run.OUTPUT, "job.pig");
    return resultOf(pig);
  }

  /** DuckDB reads the same text, with the columns that the script declares. */
  Result onDuckDb(Path tables) throws Exception {
    FileUtil.fullyDelete(Run.OUTPUT.toFile());
    List<String> statements = new ArrayList<>();
    for (Matcher load = LOAD.matcher(text(".pig")); load.find(); ) {
      statements.add(
          "CREATE VIEW %s AS FROM read_csv('%s', delim='|', quote='', header=false, auto_detect=false, columns={%s})"
              .formatted(
                  load.group(1),
                  tables.resolve(load.group(2)),
                  load.group(3).replace("chararray", "varchar").replaceAll(":(\\w+)", ":'$1'")));
    }
    statements.add(
        "COPY (%s) TO '%s' (FORMAT csv, DELIMITER '|', QUOTE '', HEADER false)"
            .formatted(text(".sql"), Files.createDirectories(Run.OUTPUT).resolve("part-0")));
    return resultOf(Run.duckDb(statements));
  }

  private static Result resultOf(ProcessBuilder command) throws Exception {
    double seconds = Run.seconds(command);
    List<String> rows = new ArrayList<>();
    for (String file : Project.files(Run.OUTPUT)) {
      if (file.startsWith("part-")) {
        rows.addAll(Files.readAllLines(Run.OUTPUT.resolve(file)));
      }
    }
    return new Result(seconds, rows);
  }
}
