package dev.pigsmith.test.internal;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.pig.impl.io.FileLocalizer;
import org.apache.pig.impl.io.ResourceNotFoundException;

/** Finds the files that a script names: where Pig would, and then beside the script. */
record ScriptPaths(Path folder) {
  /** The name as it is, unless only the script's folder has such a file. */
  String find(String name) {
    File beside = new File(folder.toFile(), name);
    return new File(name).exists() || !beside.exists() ? name : beside.getAbsolutePath();
  }

  /** A jar that only the cluster has, or that the build makes after its tests. */
  boolean isAbsentJar(String name) throws IOException {
    if (!name.endsWith(".jar")) {
      return false;
    }
    if (name.matches("(?!file:)\\w+:/.*")) {
      return true;
    }
    FileStatus[] found =
        FileSystem.getLocal(new Configuration(false))
            .globStatus(new org.apache.hadoop.fs.Path(find(name)));
    return found == null || found.length == 0;
  }

  Path macroFile(String name, Properties settings) throws IOException {
    String searched = "," + settings.getProperty("pig.import.search.path", "") + "," + folder;
    for (String place : searched.split(",", -1)) {
      Path file = Path.of(place).resolve(name);
      if (Files.isRegularFile(file)) {
        return file;
      }
    }
    try {
      return FileLocalizer.fetchResource(name).file.toPath();
    } catch (ResourceNotFoundException e) {
      throw new FileNotFoundException(
          "Cannot IMPORT '%s': it is not in the working directory, in pig.import.search.path, beside the script or on the class path."
              .formatted(name));
    }
  }
}
