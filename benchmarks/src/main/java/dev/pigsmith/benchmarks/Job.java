package dev.pigsmith.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** A script for stock's functions and one for ours, with the output that they must share. */
record Job(String name, int rows, String peer, String ours) {
  private static final int TWO_MILLION = 2_000_000;
  private static final String COLUMNS =
      " AS (n:int, word:chararray, x:double, stamp:chararray, title:chararray, genres:chararray);\n";
  private static final String LOAD = "a = LOAD '$in' USING PigStorage(',')" + COLUMNS;
  private static final String STORE = "STORE b INTO '$out' USING PigStorage(',');\n";

  static final List<Job> ALL =
      List.of(
          same("Load and store alone", TWO_MILLION, "b = FOREACH a GENERATE *;"),
          same(
              "Seven functions",
              TWO_MILLION,
              """
              b = FOREACH a GENERATE SPRINTF('%s-%05d', word, n),
                  ToString(AddDuration(ToDate(stamp, 'yyyy-MM-dd HH:mm:ss'), 'P1DT2H'), 'yyyy-MM-dd'),
                  REPLACE(genres, '\\\\|', ';'), ROUND_TO(x, 2), REGEX_EXTRACT(title, '\\\\((\\\\d{4})\\\\)', 1);
              """),
          same(
              "GROUP with COUNT, SUM, AVG and MAX",
              TWO_MILLION,
              "b = FOREACH (GROUP a BY n % 10000) GENERATE group, COUNT(a), SUM(a.n), AVG(a.n), MAX(a.x);"),
          new Job(
              "CsvStorage beside PigStorage",
              TWO_MILLION,
              LOAD + "b = FOREACH a GENERATE *;" + STORE,
              (LOAD + "b = FOREACH a GENERATE *;" + STORE)
                  .replace("PigStorage(',')", "CsvStorage('header=false')")),
          same(
              "GROUP with HiveUDAF('avg')",
              TWO_MILLION / 2,
              "DEFINE mean HiveUDAF('avg'); b = FOREACH (GROUP a BY n % 10000) GENERATE group, mean(a.n);"),
          same(
              "A Python 3 function",
              200_000,
              "SET pig.streaming.udf.python.command python3; REGISTER 'label.py' USING streaming_python AS py; b = FOREACH a GENERATE py.label(word, n);"),
          same(
              "Three rows",
              3,
              "b = FOREACH a GENERATE UPPER(word), ROUND_TO(x, 2), GetYear(ToDate(stamp));"));

  static final String PYTHON =
      """
      from pig_util import outputSchema
      @outputSchema('r:chararray')
      def label(s: str, n: int) -> str:
          return s + str(n)
      """;

  private static Job same(String name, int rows, String statements) {
    return new Job(name, rows, LOAD + statements + STORE, LOAD + statements + STORE);
  }

  static void writeInput(Path file, int rows) throws IOException {
    Random random = new Random(1);
    List<Column> columns =
        List.of(Column.N, Column.WORD, Column.X, Column.STAMP, Column.TITLE, Column.GENRES);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < rows; i++) {
        out.write(
            columns.stream()
                .map(column -> column.next(random))
                .map(value -> value instanceof Double x ? Math.rint(x * 1e4) / 1e4 : value)
                .map(String::valueOf)
                .collect(joining(",", "", "\n")));
      }
    }
  }
}
