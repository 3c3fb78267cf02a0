package dev.pigsmith.udf.internal;

import java.io.File;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** What the planner knows about one call, on its way to the tasks in Pig's UDFContext. */
final class CallRecord implements Serializable {
  private static final long serialVersionUID = 1L;

  final String functionClass;
  final long nonce = new Random().nextLong();

  /** For each path that the function names, where it would be on the client's disk. */
  final Map<String, String> clientFiles;

  @Nullable Schema input;

  private CallRecord(String functionClass, Map<String, String> clientFiles) {
    this.functionClass = functionClass;
    this.clientFiles = clientFiles;
  }

  /** The last schema is the final one; the rest stays as the client first recorded it. */
  static void note(
      String signature, Class<?> function, @Nullable Schema input, List<String> files) {
    CallRecord record = find(signature);
    if (record == null) {
      Map<String, String> clientFiles = new HashMap<>();
      files.forEach(path -> clientFiles.put(path, new File(path).getAbsolutePath()));
      record = new CallRecord(function.getName(), clientFiles);
      records().put(signature, record);
    }
    record.input = input;
  }

  static @Nullable CallRecord find(@Nullable String signature) {
    return signature == null ? null : (CallRecord) records().get(signature);
  }

  static String[] firstAliases(String signature, String[] aliases) {
    return (String[])
        records().computeIfAbsent(signature + " has " + aliases.length, unused -> aliases);
  }

  /** One moment for a whole plan: Pig empties the UDFContext each time that it parses. */
  static long plannedAt() {
    return (Long) records().computeIfAbsent("planned at", unused -> System.currentTimeMillis());
  }

  private static Properties records() {
    return UDFContext.getUDFContext().getUDFProperties(CallRecord.class);
  }
}
