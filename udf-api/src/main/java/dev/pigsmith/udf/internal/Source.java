package dev.pigsmith.udf.internal;

import java.util.ArrayList;
import java.util.List;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** Where a parameter's value comes from: its declared field, and its place in the call. */
final class Source {
  final FieldSchema field;

  /** The argument that is, or holds, the value. */
  final int argument;

  /** The column of that argument, if it is a bag; otherwise -1. */
  final int column;

  Source(FieldSchema field, int argument, int column) {
    this.column = column;
    this.field = field;
    this.argument = argument;
  }

  static List<Source> of(Schema arguments) {
    List<Source> sources = new ArrayList<>();
    for (FieldSchema field : arguments.getFields()) {
      sources.add(new Source(field, sources.size(), -1));
    }
    return sources;
  }
}
