package dev.pigsmith.benchmarks;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs its arguments in DuckDB, so that DuckDB too is timed as a whole process. */
public final class DuckDbJob {
  private DuckDbJob() {}

  public static void main(String[] statements) throws SQLException {
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    }
  }
}
