#set($hasRecords = !$javaVersion.matches("[89]|1[0-5]"))
package ${package};

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import java.util.ArrayList;
import java.util.List;

/** Takes a bag and returns a bag. Both schemas follow from the Java types. */
@Doc(
    value = "Packs files, in their order, into batches that stay within a size where they can.",
    examples = "Batches({('a', 6), ('b', 3), ('c', 5)}, 10) => {(9,{(a),(b)}),(5,{(c)})}")
public final class Batches extends EvalFunc {
#if($hasRecords)
  public record File(String name, long size) {}

  public record Batch(long size, List<String> names) {}
#else
  // Java 8's stand-ins for records. On 17, write: public record File(String name, long size) {}
  public static final class File {
    public String name;
    public long size;
  }

  public static final class Batch {
    public final long size;
    public final List<String> names;

    public Batch(long size, List<String> names) {
      this.size = size;
      this.names = names;
    }
  }
#end

  public List<Batch> eval(Iterable<File> files, long limit) {
    List<Batch> batches = new ArrayList<>();
    List<String> names = new ArrayList<>();
    long size = 0;
    for (File file : files) {
      if (!names.isEmpty() && size + file.size > limit) {
        batches.add(new Batch(size, names));
        names = new ArrayList<>();
        size = 0;
      }
      names.add(file.name);
      size += file.size;
    }
    if (!names.isEmpty()) {
      batches.add(new Batch(size, names));
    }
    return batches;
  }
}
