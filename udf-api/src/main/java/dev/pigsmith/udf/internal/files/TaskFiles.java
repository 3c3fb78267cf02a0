package dev.pigsmith.udf.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.access.SparkTask;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Brings a function's files to its tasks. What is on the client's disk is shipped, and the rest
 * goes through the distributed cache. Local modes read a file where it is, since they would
 * otherwise leave links in the user's directory.
 */
public final class TaskFiles {
  private TaskFiles() {}

  /** The absolute place of each path that is on the client's disk. The rest must exist too. */
  public static Map<String, String> onClient(String function, List<String> paths) {
    Map<String, String> found = new HashMap<>();
    for (String path : paths) {
      String place = placeOnClient(path);
      if (place != null) {
        found.put(path, place);
      } else if (qualified(path) == null) {
        throw new WrongCallException(function + " needs " + path + ", which does not exist.");
      }
    }
    return found;
  }

  /** Null for a path that is not on the client's disk. */
  public static @Nullable String placeOnClient(String path) {
    File file = new File(path);
    // Spark SQL plans a call on each machine, and knows an added file by its name alone.
    File found = file.exists() ? file : SparkTask.addedFile(file.getName());
    return found != null && (file.exists() || qualified(path) == null)
        ? found.getAbsolutePath()
        : null;
  }

  public static List<String> toShip(Map<String, String> clientFiles, List<String> libraries) {
    if (runsLocally()) {
      return new ArrayList<>();
    }
    List<String> shipped = new ArrayList<>(libraries);
    try {
      // Pig ships a file under its own name, which two files may share, and ships no folder.
      for (Map.Entry<String, String> file : clientFiles.entrySet()) {
        File source = new File(file.getValue());
        File copy =
            new File(
                temporaryFolder(),
                link(file.getKey()) + (source.isDirectory() ? Archives.SUFFIX : ""));
        if (source.isDirectory()) {
          Archives.pack(source.toPath(), copy.toPath());
        } else {
          Files.copy(source.toPath(), copy.toPath());
        }
        shipped.add(copy.getPath());
      }
    } catch (IOException e) {
      throw new WrongCallException("Cannot ship " + clientFiles.keySet() + ": " + e, e);
    }
    return shipped;
  }

  public static List<String> toCache(List<String> paths) {
    List<String> cached = new ArrayList<>();
    for (String path : paths) {
      URI remote = runsLocally() || new File(path).exists() ? null : qualified(path);
      if (remote != null) {
        cached.add(remote.toASCIIString() + "#" + link(path));
      }
    }
    return cached;
  }

  public static File local(String path, @Nullable String clientPath) throws IOException {
    File link = new File(link(path)).getAbsoluteFile();
    if (link.exists()) {
      return link;
    }
    File archive = new File(link + Archives.SUFFIX);
    if (archive.exists()) {
      File folder = temporaryFolder();
      FileUtil.unZip(archive, folder);
      return folder;
    }
    if (clientPath != null) {
      // Hadoop knows where a local file is, and the launcher's compare keeps changed ones
      // elsewhere.
      File onClient =
          FileSystem.getLocal(configuration())
              .pathToFile(new org.apache.hadoop.fs.Path(new File(clientPath).toURI()));
      // The job's file system may have another file of that name.
      if (!onClient.exists()) {
        throw new FileNotFoundException(
            clientPath + " was on the client, and has not reached this task.");
      }
      return onClient;
    }
    // Pig runs small jobs on the client, without the distributed cache.
    org.apache.hadoop.fs.Path source = new org.apache.hadoop.fs.Path(path);
    File copy = new File(temporaryFolder(), source.getName());
    Configuration conf = configuration();
    FileUtil.copy(source.getFileSystem(conf), source, copy, false, conf);
    return copy;
  }

  private static @Nullable URI qualified(String path) {
    try {
      org.apache.hadoop.fs.Path parsed = new org.apache.hadoop.fs.Path(path);
      FileSystem files = parsed.getFileSystem(configuration());
      return files.exists(parsed) ? files.makeQualified(parsed).toUri() : null;
    } catch (IOException e) {
      throw new WrongCallException("Cannot look for " + path + ": " + e.getMessage(), e);
    }
  }

  private static String link(String path) {
    String name = new File(path).getName().replaceAll("[^\\w.-]", "_");
    return "udf-" + UUID.nameUUIDFromBytes(path.getBytes(UTF_8)) + "-" + name;
  }

  private static File temporaryFolder() throws IOException {
    File folder = Files.createTempDirectory("pigsmith").toFile();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtil.fullyDelete(folder)));
    return folder;
  }

  private static boolean runsLocally() {
    Properties client = UDFContext.getUDFContext().getClientSystemProps();
    return client == null
        || ("local".equals(client.getProperty("mapreduce.framework.name"))
            && "file:///".equals(client.getProperty("fs.defaultFS")));
  }

  private static Configuration configuration() {
    UDFContext context = UDFContext.getUDFContext();
    Configuration task = context.getJobConf();
    if (task != null) {
      return task;
    }
    Properties client = context.getClientSystemProps();
    return client == null ? new Configuration() : ConfigurationUtil.toConfiguration(client, true);
  }
}
