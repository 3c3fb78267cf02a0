package dev.pigsmith.test.internal;

import java.util.List;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Rows, and their schema if it is known. */
public record Relation(@Nullable Schema schema, List<Tuple> rows) {}
