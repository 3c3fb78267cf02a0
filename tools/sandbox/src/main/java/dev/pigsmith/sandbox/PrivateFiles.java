package dev.pigsmith.sandbox;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.local.files.NioFileSystem;
import dev.pigsmith.local.files.NioRawFileSystem;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

/**
 * The local disk as Hadoop shows it to a script, with every change kept in a private folder. A path
 * that the script writes, moves or removes is covered: from then on it, and all below it, is what
 * the private folder holds. So a script finds what it has stored, and misses what it has removed.
 */
public final class PrivateFiles extends LocalFileSystem {

  private static final Set<File> COVERED = ConcurrentHashMap.newKeySet();
  private static @Nullable File sandbox;

  public PrivateFiles() {
    super(new View());
  }

  /** For the rest of the process. What is in the folder itself is used in place. */
  public static void keepIn(File folder) {
    sandbox = folder;
  }

  /**
   * After Pig has started. Hadoop keeps the instance that it made from Pig's settings, as in any
   * run, and gives it to a function that asks with settings of its own.
   */
  public static void checkInUse() throws IOException {
    if (!(FileSystem.getLocal(new Configuration(false)) instanceof PrivateFiles)) {
      throw new IOException("compare needs its own " + NioFileSystem.SETTING + ".");
    }
  }

  static boolean covers(File real) {
    for (File each = real; each != null; each = each.getParentFile()) {
      if (COVERED.contains(each)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPrivate(File real) {
    return covers(real) || real.toPath().startsWith(requireNonNull(sandbox).toPath());
  }

  private static File standIn(File real) {
    return new File(new File(sandbox, "files"), real.getPath());
  }

  private static final class View extends NioRawFileSystem {
    private File real(Path path) {
      return super.pathToFile(path);
    }

    @Override
    public File pathToFile(Path path) {
      return covers(real(path)) ? standIn(real(path)) : real(path);
    }

    /** Covers the folders that the path would need too. */
    private void cover(Path path) throws IOException {
      File top = real(path);
      if (isPrivate(top)) {
        return;
      }
      while (top.getParentFile() != null && !top.getParentFile().exists()) {
        top = top.getParentFile();
      }
      Files.createDirectories(standIn(top).toPath().getParent());
      COVERED.add(top);
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
      if (isPrivate(real(path)) || !real(path).isDirectory()) {
        return getFileStatus(path).isFile()
            ? new FileStatus[] {getFileStatus(path)}
            : super.listStatus(path);
      }
      Set<String> names = new TreeSet<>(List.of(FileUtil.list(real(path))));
      COVERED.stream()
          .filter(covered -> real(path).equals(covered.getParentFile()))
          .forEach(covered -> names.add(covered.getName()));
      List<FileStatus> children = new ArrayList<>();
      for (String name : names) {
        Path child = new Path(path, new Path(null, null, name));
        if (exists(child)) {
          children.add(getFileStatus(child));
        }
      }
      return children.toArray(FileStatus[]::new);
    }

    @Override
    protected OutputStream createOutputStreamWithMode(
        Path path, boolean append, @Nullable FsPermission permission) throws IOException {
      File before = pathToFile(path);
      cover(path);
      if (append && !before.equals(pathToFile(path))) {
        Files.copy(before.toPath(), pathToFile(path).toPath());
      }
      return super.createOutputStreamWithMode(path, append, permission);
    }

    @Override
    public boolean mkdirs(Path path) throws IOException {
      return mkdirs(path, null);
    }

    @Override
    public boolean mkdirs(Path path, @Nullable FsPermission permission) throws IOException {
      if (pathToFile(path).isDirectory()) {
        return true;
      }
      if (!exists(path)) {
        cover(path);
      }
      return super.mkdirs(path, permission);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
      if (isPrivate(real(path))) {
        return super.delete(path, recursive);
      }
      if (!exists(path)) {
        return false;
      }
      if (!recursive && real(path).isDirectory() && listStatus(path).length > 0) {
        throw new IOException("Directory " + path + " is not empty");
      }
      cover(path);
      FileUtil.fullyDelete(pathToFile(path));
      return true;
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
      if (!isPrivate(real(from)) || (exists(to) && !isPrivate(real(to)))) {
        return FileUtil.copy(this, from, this, to, true, getConf());
      }
      cover(to);
      return super.rename(from, to);
    }

    @Override
    public void setPermission(Path path, FsPermission permission) throws IOException {
      if (isPrivate(real(path))) {
        super.setPermission(path, permission);
      }
    }

    @Override
    public void setOwner(Path path, @Nullable String user, @Nullable String group) {}

    @Override
    public void setTimes(Path path, long modified, long accessed) throws IOException {
      if (isPrivate(real(path))) {
        super.setTimes(path, modified, accessed);
      }
    }
  }
}
