package dev.pigsmith.storage.internal.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.storage.internal.Cells;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.commit.Folders;
import dev.pigsmith.udf.values.Bytes;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.pig.LoadFunc;
import org.apache.pig.data.DataByteArray;
import org.jspecify.annotations.Nullable;

/** Folders named {@code name=value}, with Hive's escapes and its word for null. */
final class FolderNames {
  private static final String NULL = "__HIVE_DEFAULT_PARTITION__";
  private static final String ESCAPED = "\"#%'*/:=?\\{[]^\u007f";
  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
  private static final Pattern FROM_FIRST_WILDCARD = Pattern.compile("(?s)[^/]*[*?\\[{\\\\].*");

  /** The most bytes in a name on local disks and on HDFS. */
  private static final int LONGEST = 255;

  private FolderNames() {}

  /** The name of the folder for a value, which is always one name and never a path. */
  static String of(String column, @Nullable String value) {
    StringBuilder name = new StringBuilder(column).append('=').append(value == null ? NULL : "");
    // DuckDB takes the text NULL for a null too.
    boolean looksNull = NULL.equals(value) || "NULL".equalsIgnoreCase(value);
    for (int i = 0; value != null && i < value.length(); i++) {
      char c = value.charAt(i);
      boolean escapes = c < ' ' || ESCAPED.indexOf(c) >= 0 || (i == 0 && looksNull);
      name.append(escapes ? String.format(Locale.ROOT, "%%%02X", (int) c) : c);
    }
    if (name.toString().getBytes(UTF_8).length > LONGEST) {
      throw new IllegalArgumentException(
          "its folder " + ValueText.of(name.toString()) + " has over " + LONGEST + " bytes");
    }
    return name.toString();
  }

  /** The columns that any folder on the path of any of the files gives. */
  static List<String> onPaths(List<FileStatus> files) {
    return below(Collections.singletonList(""), files);
  }

  /** Those of the folders below the location, or below the part of it that has no wildcard. */
  static List<String> below(String location, List<FileStatus> files) {
    return below(roots(location), files);
  }

  /** Those of the folders that are not above the location: it, and those below it. */
  static List<String> notAbove(String location, List<FileStatus> files) {
    List<String> parents = roots(location);
    parents.replaceAll(root -> root.substring(0, Math.max(0, root.lastIndexOf('/'))));
    return below(parents, files);
  }

  private static List<String> roots(String location) {
    List<String> roots = new ArrayList<>();
    for (String each : LoadFunc.getPathStrings(location)) {
      String path = new Path(each).toUri().getPath();
      roots.add(FROM_FIRST_WILDCARD.matcher(path).replaceFirst("").replaceFirst("/$", ""));
    }
    return roots;
  }

  private static List<String> below(List<String> roots, List<FileStatus> files) {
    Map<String, String> names = new LinkedHashMap<>();
    for (FileStatus file : files) {
      String folder = file.getPath().getParent().toUri().getPath();
      for (String root : roots) {
        if (folder.startsWith(root + "/")) {
          for (String step : folder.substring(root.length()).split("/", -1)) {
            String name = column(step);
            if (name != null) {
              names.putIfAbsent(key(name), name);
            }
          }
        }
      }
    }
    return new ArrayList<>(names.values());
  }

  /**
   * The value of a column for a file, from the nearest folder of that name. It is null if there is
   * none.
   *
   * @throws IllegalArgumentException if the value does not fit the type
   */
  static @Nullable Object value(Path file, String column, PigType type) {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      String step = folder.getName();
      if (isOf(step, column)) {
        return value(step, type);
      }
    }
    return null;
  }

  /**
   * Returns the value that a folder of this name gives, or throws IllegalArgumentException if it
   * does not fit the type.
   */
  static @Nullable Object value(String folder, PigType type) {
    String escaped = folder.substring(folder.indexOf('=') + 1);
    try {
      return escaped.equals(NULL) ? null : Cells.parseAlone(unescaped(escaped), type);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("in the folder " + folder + ", " + e.getMessage(), e);
    }
  }

  /**
   * Whether a program would spell a value of this type so. A code such as 1E5, a version such as
   * 1.10 or a month such as 2026-05 can be read as one, but was more likely text.
   */
  static boolean isPlain(String folder, PigType type) {
    String text = unescaped(folder.substring(folder.indexOf('=') + 1));
    if (type == PigType.DATETIME) {
      return text.matches("(?s)\\d{4}-\\d\\d-\\d\\d.*");
    }
    String fraction = type == PigType.BIGDECIMAL ? "\\d+" : "0|\\d*[1-9]";
    return !type.isNumeric() || text.matches("-?\\d+(\\.(" + fraction + ")([Ee][-+]?\\d+)?)?");
  }

  /** Whether a folder of this name gives the column. */
  static boolean isOf(String folder, String column) {
    String name = column(folder);
    return name != null && (name.equals(column) || key(name).equals(key(column)));
  }

  /** Returns the column that a folder of this name gives, or null if it gives none. */
  static @Nullable String column(String folder) {
    return Folders.isPartition(folder) ? unescaped(folder.substring(0, folder.indexOf('='))) : null;
  }

  /** Engines differ in the case of a name. */
  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** DuckDB and Arrow also escape the bytes of UTF-8. Escapes that are no such bytes stay. */
  private static String unescaped(String text) {
    if (text.indexOf('%') < 0) {
      return text;
    }
    StringBuffer plain = new StringBuffer();
    Matcher escapes = ESCAPES.matcher(text);
    while (escapes.find()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      for (int i = escapes.start(); i < escapes.end(); i += "%00".length()) {
        bytes.write(Integer.parseInt(text.substring(i + 1, i + 3), 16));
      }
      String decoded = Bytes.text(new DataByteArray(bytes.toByteArray()));
      escapes.appendReplacement(
          plain, Matcher.quoteReplacement(Bytes.isUnicode(decoded) ? decoded : escapes.group()));
    }
    return escapes.appendTail(plain).toString();
  }
}
