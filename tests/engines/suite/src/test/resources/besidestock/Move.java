import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

/** A native job that changes no row. */
public final class Move {
  public static void main(String[] folders) throws IOException {
    Files.move(Paths.get(folders[0]), Paths.get(folders[1]));
  }
}
