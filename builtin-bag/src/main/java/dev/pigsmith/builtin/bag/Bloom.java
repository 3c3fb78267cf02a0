package dev.pigsmith.builtin.bag;

import dev.pigsmith.builtin.bag.internal.BloomFilters;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FilterFunc;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.host.HostedFunction;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.util.bloom.BloomFilter;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

@Doc(
    value =
        "Whether a key may be in a filter from BuildBloom; false means that it is not. DEFINE takes"
            + " the path where the filter is stored; without one, the filter is the first argument.",
    examples =
        "DEFINE Build BuildBloom('murmur', '100', '0.01'); Bloom(Build({('a'), ('b')}), 'a') => true")
public class Bloom extends FilterFunc {
  private final List<String> path;

  /** Null for the filter of no rows, for which Pig stores no bytes. */
  private @Nullable BloomFilter filter;

  private byte @Nullable [] filterBytes;

  public Bloom() {
    path = Collections.emptyList();
  }

  public Bloom(String path) {
    this.path = Collections.singletonList(path);
  }

  @Override
  protected List<String> files() {
    return path;
  }

  @Override
  protected void setUp() throws IOException {
    if (path.isEmpty()) {
      return;
    }
    File stored = localFile(path.get(0));
    File[] parts = stored.listFiles((folder, name) -> name.startsWith("part"));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (File part : parts == null ? new File[] {stored} : parts) {
      Files.copy(part.toPath(), bytes);
    }
    boolean wasStored = parts == null || parts.length > 0 || new File(stored, "_SUCCESS").exists();
    filter = bytes.size() == 0 && wasStored ? null : BloomFilters.read(bytes.toByteArray());
  }

  public @Nullable Boolean eval(@All Tuple arguments) throws IOException {
    List<Object> key = arguments.getAll();
    if (path.isEmpty()) {
      DataByteArray given = convert(0, key.get(0), DataByteArray.class);
      if (given == null) {
        return null;
      }
      if (!Arrays.equals(given.get(), filterBytes)) {
        filter = BloomFilters.read(given.get());
        // A function may fill the same bytes again. A scalar's are known at once, as the same
        // array.
        filterBytes = HostedFunction.isConstant(this, 0) ? given.get() : given.get().clone();
      }
      key = key.subList(1, key.size());
    }
    List<byte[]> forms = BloomFilters.encode(key);
    return forms.isEmpty() ? null : filter != null && BloomFilters.mightHold(filter, forms);
  }

  @Override
  protected void checkCall(Schema arguments) throws IOException {
    if (path.isEmpty()
        ? arguments.size() < 2 || !Schemas.isUntyped(arguments.getField(0))
        : arguments.size() == 0) {
      throw wrongCall("It takes a filter and a key, or only a key after DEFINE f Bloom('path').");
    }
  }
}
