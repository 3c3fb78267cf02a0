package dev.pigsmith.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher reads what Spark wrote, in today's layout and the old one, and Spark reads ours. */
class ParquetWithSparkIT {
  private static final String ROW =
      """
      SELECT TIMESTAMP '1999-12-31 23:59:59.123Z' AS at, CAST(-1.5 AS DECIMAL(5, 2)) AS price,
        array(1, 2) AS plain, array('a', NULL) AS gaps, array(named_struct('x', 1)) AS pairs,
        array(array(1), array(2, 3)) AS grid, map('k', array(7)) AS m
      """;

  @Test
  void eachReadsTheOthersFiles(@TempDir Path folder) throws Exception {
    SparkSession spark =
        SparkSession.builder()
            .master("local[1]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
            .config("spark.sql.parquet.outputTimestampType", "INT96")
            .getOrCreate();
    try {
      spark.sql(ROW).write().option("compression", "zstd").parquet(folder + "/new");
      spark.conf().set("spark.sql.parquet.writeLegacyFormat", true);
      spark.sql(ROW).write().parquet(folder + "/old");
      Files.writeString(
          folder.resolve("script.pig"),
          """
          SET pig.datetime.default.tz 'UTC';
          a = LOAD '{new,old}' USING ParquetLoader();
          DUMP a;
          b = FOREACH a GENERATE at, price, pairs, m;
          STORE b INTO 'ours' USING ParquetStorer('scale=2');
          """);
      String row =
          "(1999-12-31T23:59:59.123Z,-1.50,{(1),(2)},{(a),()},{(1)},{({(1)}),({(2),(3)})},[k#{(7)}])";
      assertThat(Outcome.ofLauncher(folder, "run", "script.pig").lines()).containsExactly(row, row);
      assertThat(spark.read().parquet(folder + "/ours").toJSON().collectAsList())
          .hasSize(2)
          .containsOnly(
              "{\"at\":\"1999-12-31T23:59:59.123Z\",\"price\":-1.50,\"pairs\":[{\"x\":1}],\"m\":{\"k\":[{\"value\":7}]}}");
    } finally {
      spark.stop();
    }
  }
}
