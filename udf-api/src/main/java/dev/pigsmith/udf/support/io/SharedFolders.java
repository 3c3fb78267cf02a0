package dev.pigsmith.udf.support.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.logical.relational.LOStore;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/**
 * Finds the STOREs whose folder another STORE of the same plan writes into. Such a folder cannot be
 * renamed into place in one step, so it is not staged.
 */
final class SharedFolders {
  /** Linux follows this many symbolic links in one path. */
  private static final int MOST_LINKS = 40;

  /** Each path ends in a slash. */
  private final Map<LOStore, String> folders = new HashMap<>();

  SharedFolders(LogicalPlan script) {
    for (Operator statement : (Iterable<Operator>) script::getOperators) {
      if (statement instanceof LOStore) {
        LOStore store = (LOStore) statement;
        folders.put(store, realPath(store.getFileSpec().getFileName()) + "/");
      }
    }
  }

  List<LOStore> stores() {
    return new ArrayList<>(folders.keySet());
  }

  boolean isShared(LOStore store) {
    String own = folders.getOrDefault(store, "");
    return folders.values().stream().filter(each -> each.startsWith(own)).count() > 1;
  }

  /** Ignores the file system, since a wrong match only costs the staging. */
  private static String realPath(String location) {
    String path = location;
    try {
      path = new Path(location).toUri().getPath();
      return withoutLinks(Paths.get(path), MOST_LINKS).toString();
    } catch (IOException | IllegalArgumentException notOnLocalDisk) {
      return path;
    }
  }

  /** The JDK's own methods do not follow a link to a folder that a job has yet to make. */
  private static java.nio.file.Path withoutLinks(java.nio.file.Path path, int linksLeft)
      throws IOException {
    if (path.getParent() == null) {
      return path;
    }
    java.nio.file.Path step =
        withoutLinks(path.getParent(), linksLeft).resolve(path.getFileName()).normalize();
    if (!Files.isSymbolicLink(step)) {
      return step;
    }
    if (linksLeft == 0) {
      throw new IOException("too many symbolic links");
    }
    return withoutLinks(step.resolveSibling(Files.readSymbolicLink(step)), linksLeft - 1);
  }
}
