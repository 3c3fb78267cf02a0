package dev.pigsmith.storage;

import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.map;
import static dev.pigsmith.test.Rows.untyped;
import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.test.Loader;
import dev.pigsmith.test.Storer;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DuckDB writes files for us, and reads ours. Spark does the same in the slow suite. */
class ParquetTest {
  @TempDir Path folder;

  private static Loader parquet(String... schema) {
    return Loader.of(ParquetLoader.class, schema);
  }

  private static String duckDb(String sql) throws SQLException {
    try (Connection db = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = db.createStatement()) {
      if (!statement.execute(sql)) {
        return "";
      }
      try (ResultSet result = statement.getResultSet()) {
        return result.next() ? result.getString(1) : "";
      }
    }
  }

  private Path byDuckDb(String name, String select, String options) throws SQLException {
    Path file = folder.resolve(name);
    duckDb("COPY (" + select + ") TO '" + file + "' (FORMAT parquet" + options + ")");
    return file;
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy", "zstd"})
  void everyTypeLoadsBackAndDuckDbReadsIt(String codec) throws SQLException {
    String schema =
        "ok:boolean, i:int, l:long, f:float, d:double, big:biginteger, exact:bigdecimal, s:chararray,"
            + " raw:bytearray, at:datetime, t:(b:{(x:int, m:map[{(y:chararray)}])})";
    List<Tuple> rows =
        List.of(
            tuple(
                true,
                -1,
                2L,
                0.5f,
                Double.NaN,
                BigInteger.TEN.pow(30).negate(),
                new BigDecimal("-12.50"),
                "é🐀",
                untyped("raw"),
                new DateTime(-1, DateTimeZone.UTC),
                tuple(
                    bag(
                        tuple(1, map("k", column("y"), "n", null)),
                        tuple(null, map()),
                        tuple(2, map("e", bag()))))),
            tuple(new Object[11]));
    Path stored =
        Storer.of(ParquetStorer.class, "compression=" + codec, "scale=2")
            .store(folder.resolve("out"), schema, rows);
    RandomRows.assertSame(parquet().load(stored), rows);
    String files = "'" + stored + "/*.parquet'";
    assertThat(
            duckDb(
                "SELECT concat_ws('|', ok, i, l, f, d, big, exact, s, raw, epoch_ms(\"at\"), t) FROM "
                    + files))
        .isEqualTo(
            "true|-1|2|0.5|nan|-1"
                + "0".repeat(30)
                + "|-12.50|é🐀|raw|-1|{'b': [{'x': 1, 'm': {k=[{'y': y}], n=NULL}},"
                + " {'x': NULL, 'm': {}}, {'x': 2, 'm': {e=[]}}]}");
    assertThat(duckDb("SELECT compression FROM parquet_metadata(" + files + ")"))
        .isEqualToIgnoringCase(codec);
  }

  @Test
  void duckDbsLogicalTypesLoad() throws SQLException {
    Path file =
        byDuckDb(
            "in",
            """
            SELECT 4000000000::UINTEGER "Unit Price", 18446744073709551615::UBIGINT u, -1.5::DECIMAL(4,2) small,
              1.5::DECIMAL(30,3) wide, DATE '2024-01-31' AS day, TIMESTAMP '1969-12-31 23:59:59.9999' AS stamp,
              TIME '09:30:00' clock, '00000000-0000-0000-0000-00000000002a'::UUID id, [[1, NULL], []] grid,
              MAP {7: {'a': 'x'}} m
            """,
            ", COMPRESSION zstd");
    assertThat(parquet().script(file, "").describe("loaded").replace(" ", ""))
        .isEqualTo(
            "{Unit_Price:long,u:biginteger,small:bigdecimal,wide:bigdecimal,day:datetime,stamp:datetime,"
                + "clock:chararray,id:chararray,grid:{(value:{(value:int)})},m:map[(a:chararray)]}");
    assertThat(parquet().load(file))
        .hasToString(
            "[(4000000000,18446744073709551615,-1.50,1.500,2024-01-31T00:00:00.000Z,1969-12-31T23:59:59.999Z,"
                + "09:30:00,00000000-0000-0000-0000-00000000002a,{({(1),()}),({})},[7#(x)])]");
  }

  @Test
  void aSchemaPicksColumnsByNameInEachFile() throws SQLException {
    byDuckDb("1", "SELECT 1 id, 'a' userName, {'x': 1, 'y': 2.5} p", "");
    byDuckDb("2", "SELECT {'y': 3.0} p, 'b' userName, 2::BIGINT id, 0 extra", "");
    assertThat(parquet().as("user_name, id:long, p:(y:double)").load(folder))
        .containsExactly(tuple("a", 1L, tuple(2.5)), tuple("b", 2L, tuple(3.0)));
    assertThatThrownBy(() -> parquet("p:(y:int)").load(folder))
        .hasMessageContainingAll("1 cannot be read", "field y", "'2.5' does not fit the type int");
    assertThatThrownBy(() -> parquet("price:int").load(folder))
        .hasMessageContaining("no field price");
    assertThatThrownBy(() -> parquet().load(folder))
        .hasMessageContaining("more columns than the first file");
  }

  @Test
  void filesSplitAndOnlyTheColumnsInUseAreRead() throws Exception {
    Path file =
        byDuckDb(
            "in",
            "SELECT md5(range::TEXT) s, range::INT n FROM range(10000)",
            ", ROW_GROUP_SIZE 2048");
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, 4, 100, (byte) -1); // The start of the first column.
    Files.write(file, bytes);
    assertThat(
            parquet()
                .splitEvery(50_000)
                .script(file, "b = LIMIT (FOREACH loaded GENERATE n) 99999;")
                .rows("b"))
        .isEqualTo(IntStream.range(0, 10_000).mapToObj(n -> tuple(n)).toList());
    assertThatThrownBy(() -> parquet().load(file)).hasMessageContaining("in cannot be read");
  }

  @Test
  void theOldestListsHaveNoWrapper() throws IOException {
    MessageType type =
        MessageTypeParser.parseMessageType(
            """
            message m {
              repeated int32 bare;
              optional group rows (LIST) { repeated group rows_tuple { required int32 x; } }
            }
            """);
    Group row = new SimpleGroup(type).append("bare", 1).append("bare", 2);
    row.addGroup("rows").addGroup("rows_tuple").append("x", 3);
    Path file = folder.resolve("in");
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(new LocalOutputFile(file)).withType(type).build()) {
      writer.write(row);
      writer.write(new SimpleGroup(type));
    }
    assertThat(parquet().as("bare, rows:{(x:long)}").load(file))
        .containsExactly(tuple(column(1, 2), column(3L)), tuple(bag(), null));
  }

  @Test
  void whatParquetCannotHoldIsRefused() {
    Storer storer = Storer.of(ParquetStorer.class, "scale=1");
    assertThatThrownBy(() -> storer.write("d:bigdecimal", tuple(new BigDecimal("0.25"))))
        .hasMessageContainingAll("0.25 does not fit", "'scale=N'");
    assertThatThrownBy(() -> storer.write("b:{}", tuple(bag())))
        .hasMessageContaining("the fields of the bag b");
    assertThatThrownBy(() -> storer.write(null, tuple(1)))
        .hasMessageContaining("the fields of the relation");
    assertThatThrownBy(
            () -> Storer.of(ParquetStorer.class, "bad-rows=skip").write("n:int", tuple(1)))
        .hasMessageContaining("'bad-rows=skip' is not an option");
    assertThatThrownBy(() -> parquet().read("id,name\n1,Tea\n"))
        .hasMessageContaining("is not a Parquet file");
  }
}
