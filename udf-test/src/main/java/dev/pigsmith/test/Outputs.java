package dev.pigsmith.test;

import dev.pigsmith.test.internal.StandIns.Stored;
import java.util.List;

/** What the STOREs of one run would have written. */
public final class Outputs {
  private final List<Stored> outputs;

  Outputs(List<Stored> outputs) {
    this.outputs = outputs;
  }

  /** The locations that the script stored into, sorted. */
  public List<String> locations() {
    return outputs.stream().map(Stored::location).sorted().toList();
  }

  /** The rows of the one STORE that has this alias, or this location. */
  public RowsAssert stored(String name) {
    List<Stored> found =
        outputs.stream()
            .filter(each -> each.alias().equals(name) || each.location().equals(name))
            .toList();
    if (found.size() != 1) {
      throw new AssertionError(
          "The script has %d STOREs of or into '%s'. It stores: %s"
              .formatted(
                  found.size(),
                  name,
                  outputs.stream()
                      .map(each -> each.alias() + " INTO '" + each.location() + "'")
                      .sorted()
                      .toList()));
    }
    return new RowsAssert(name, found.get(0).relation());
  }
}
