package dev.pigsmith.storage.internal.parquet;

import dev.pigsmith.storage.internal.Options;
import java.util.Arrays;

/** The arguments of ParquetStorer. */
public final class ParquetOptions extends Options {
  /** The most that Spark, Hive and DuckDB read as a decimal. */
  static final int DIGITS = 38;

  final String compression;
  final int scale;

  public ParquetOptions(String... arguments) {
    super("ParquetStorer", Arrays.asList(arguments), "compression", "scale");
    compression = choice("compression", "snappy", "zstd", "gzip", "uncompressed");
    String given = given("scale");
    if (given != null && (!given.matches("\\d\\d?") || Integer.parseInt(given) > DIGITS)) {
      throw wrongValue("scale", "a number of decimal places up to " + DIGITS);
    }
    scale = given == null ? 18 : Integer.parseInt(given);
  }
}
