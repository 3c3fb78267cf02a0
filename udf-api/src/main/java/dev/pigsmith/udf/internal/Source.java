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

  Source(FieldSchema field, int argument) {
    this.field = field;
    this.argument = argument;
  }

  static List<Source> of(Schema arguments) {
    List<Source> sources = new ArrayList<>();
    for (FieldSchema field : arguments.getFields()) {
      sources.add(new Source(field, sources.size()));
    }
    return sources;
  }
}
