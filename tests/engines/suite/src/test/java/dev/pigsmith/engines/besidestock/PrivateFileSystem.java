package dev.pigsmith.engines.besidestock;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.pig.tools.pigstats.PigStatsUtil;

/**
 * Hadoop's local file system, with every file taken for the user's own. Without its native library,
 * Hadoop starts a process to read or set a file's mode, which is some hundred for each script.
 */
public final class PrivateFileSystem extends LocalFileSystem {
  public PrivateFileSystem() {
    super(
        new RawLocalFileSystem() {
          /** DUMP would else print its parts in whatever order the disk lists them. */
          @Override
          public FileStatus[] listStatus(Path folder) throws IOException {
            FileStatus[] files = super.listStatus(folder);
            if (PigStatsUtil.isTempFile(folder.getName())) {
              Arrays.sort(files);
            }
            return files;
          }

          @Override
          public void setPermission(Path file, FsPermission mode) {}

          @Override
          public FileStatus getFileStatus(Path file) throws IOException {
            FileStatus found = super.getFileStatus(file);
            String user = System.getProperty("user.name");
            return new FileStatus(
                found.getLen(),
                found.isDirectory(),
                found.getReplication(),
                found.getBlockSize(),
                found.getModificationTime(),
                found.getAccessTime(),
                new FsPermission("700"),
                user,
                user,
                found.getPath());
          }
        });
  }
}
