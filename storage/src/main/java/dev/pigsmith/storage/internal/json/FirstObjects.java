package dev.pigsmith.storage.internal.json;

import dev.pigsmith.storage.internal.Aliases;
import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.io.Lines;
import dev.pigsmith.udf.io.TextFile;
import dev.pigsmith.udf.spi.Messages;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * Catches a schema whose names plainly are not the file's keys. Stock JsonLoader ignores names, so
 * a script written for it would otherwise load nulls and say nothing.
 */
public final class FirstObjects {
  private static final int MOST_LINES = 1000;
  private static final int MOST_CHARACTERS = 1_000_000;

  private FirstObjects() {}

  public static void checkKeys(TextFile file, Schema schema) throws IOException {
    Set<String> keys = new LinkedHashSet<>();
    boolean allAsWideAsSchema = true;
    try (Lines lines = file.lines()) {
      long characters = 0;
      String line;
      while (lines.number() < MOST_LINES
          && characters < MOST_CHARACTERS
          && (line = lines.next()) != null) {
        List<String> own = JsonReader.keys(line);
        keys.addAll(own);
        allAsWideAsSchema &= own.isEmpty() || own.size() == schema.size();
        characters += line.length();
      }
    }
    checkNames(file, schema, keys, allAsWideAsSchema && keys.size() == schema.size());
  }

  private static void checkNames(
      TextFile file, Schema schema, Set<String> keys, boolean keysLineUpWithFields)
      throws IOException {
    Set<String> names = new HashSet<>();
    schema.getFields().forEach(field -> names.add(field.alias));
    Set<String> found = new HashSet<>(keys);
    Map<String, String> unreadByEssence = new HashMap<>();
    for (String key : keys) {
      String alias = Aliases.of(key);
      found.add(alias);
      if (!names.contains(key) && !names.contains(alias)) {
        unreadByEssence.put(Aliases.essence(alias), alias);
      }
    }
    boolean noneMatch = Collections.disjoint(names, found);
    for (FieldSchema field : schema.getFields()) {
      if (JsonTuple.isUnnamed(field) || found.contains(field.alias)) {
        continue;
      }
      String near = unreadByEssence.get(Aliases.essence(field.alias));
      if (near != null || (keysLineUpWithFields && noneMatch)) {
        throw new FunctionException(
            file
                + ": JsonLoader matches keys by name, and the first lines have no key "
                + field.alias
                + ". Their keys are "
                + Messages.value(String.join(", ", keys))
                + "."
                + (near == null ? "" : " Did you mean " + near + "?"),
            null);
      }
    }
  }
}
