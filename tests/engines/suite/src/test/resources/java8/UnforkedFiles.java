import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.DelegateToFileSystem;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Hadoop's local files, without the chmod, ls and readlink that it starts for each. A machine that
 * is not x86 runs Java 8 in an emulator, where one fork in some thousands never returns.
 */
public class UnforkedFiles extends RawLocalFileSystem {
  @Override
  public void setPermission(Path path, FsPermission permission) {}

  @Override
  public FileStatus getFileLinkStatus(Path path) throws IOException {
    return getFileStatus(path);
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus file = super.getFileStatus(path);
    String user = System.getProperty("user.name");
    return new FileStatus(
        file.getLen(),
        file.isDirectory(),
        file.getReplication(),
        file.getBlockSize(),
        file.getModificationTime(),
        file.getAccessTime(),
        new FsPermission("700"),
        user,
        user,
        file.getPath());
  }

  /** For the setting fs.file.impl. */
  public static class Checksummed extends LocalFileSystem {
    public Checksummed() {
      super(new UnforkedFiles());
    }
  }

  /** For the setting fs.AbstractFileSystem.file.impl. */
  public static class InAContext extends DelegateToFileSystem {
    public InAContext(URI root, Configuration settings) throws IOException, URISyntaxException {
      super(root, new UnforkedFiles(), settings, "file", false);
    }

    @Override
    public int getUriDefaultPort() {
      return -1;
    }
  }
}
