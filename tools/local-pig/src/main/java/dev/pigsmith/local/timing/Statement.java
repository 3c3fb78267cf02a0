package dev.pigsmith.local.timing;

import static java.util.Comparator.comparing;

import java.io.Serializable;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;

/** A statement as Pig's operators know it. Pig gives no line to one that it has added itself. */
public record Statement(String alias, int line, int column) implements Serializable {
  public static Statement of(PhysicalOperator operator) {
    return operator.getOriginalLocations().stream()
        .map(at -> new Statement(String.valueOf(at.getAlias()), at.getLine(), at.getOffset()))
        .max(comparing(each -> each.line > 0))
        .orElse(new Statement("", 0, 0));
  }
}
