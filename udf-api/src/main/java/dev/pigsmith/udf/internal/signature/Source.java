package dev.pigsmith.udf.internal.signature;

import java.util.ArrayList;
import java.util.List;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** Where a parameter's value comes from: its declared field, and its place in the call. */
public final class Source {
  public final FieldSchema field;

  /** The argument that is, or holds, the value. */
  public final int argument;

  /** The column of that argument, if it is a bag; otherwise -1. */
  public final int column;

  public Source(FieldSchema field, int argument, int column) {
    this.column = column;
    this.field = field;
    this.argument = argument;
  }

  public static List<Source> of(Schema arguments) {
    List<Source> sources = new ArrayList<>();
    for (FieldSchema field : arguments.getFields()) {
      sources.add(new Source(field, sources.size(), -1));
    }
    return sources;
  }
}
