package dev.pigsmith.storage.internal.parquet;

import dev.pigsmith.storage.internal.table.ValueRange;
import dev.pigsmith.udf.spi.Numbers;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.values.Fields;
import java.util.function.IntFunction;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.schema.LogicalTypeAnnotation.StringLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** What a row group's statistics prove about each column of the relation; null if nothing. */
final class RowGroupRanges implements IntFunction<@Nullable ValueRange> {
  private final Footer footer;
  private final BlockMetaData group;
  private final Schema sources;

  RowGroupRanges(Footer footer, BlockMetaData group, Schema sources) {
    this.footer = footer;
    this.group = group;
    this.sources = sources;
  }

  @Override
  public @Nullable ValueRange apply(int column) {
    int place = PigSchemas.places(Fields.names(sources), PigSchemas.names(footer.schema()))[column];
    Type type = place < 0 ? null : footer.schema().getType(place);
    if (type == null || !type.isPrimitive() || type.isRepetition(Type.Repetition.REPEATED)) {
      return null;
    }
    for (ColumnChunkMetaData chunk : group.getColumns()) {
      if (chunk.getPath().toArray()[0].equals(type.getName())) {
        return range(chunk, type.asPrimitiveType(), PigType.of(sources.getFields().get(column)));
      }
    }
    return null;
  }

  private @Nullable ValueRange range(
      ColumnChunkMetaData chunk, PrimitiveType type, PigType wanted) {
    Statistics<?> statistics = chunk.getStatistics();
    if (statistics == null || !statistics.hasNonNullValue()) {
      return statistics != null && statistics.getNumNulls() == chunk.getValueCount()
          ? ValueRange.ONLY_NULL
          : null;
    }
    Primitive stored = Primitive.of(type, footer.types.calendar);
    if (!keepsOrder(type, stored.type) || (stored.type != wanted && !stored.type.isNumeric())) {
      return null;
    }
    Object least = stored.value.apply(statistics.genericGetMin());
    Object most = stored.value.apply(statistics.genericGetMax());
    if (stored.type == PigType.FLOAT || stored.type == PigType.DOUBLE) {
      // Statistics leave out NaN, which Pig takes for the greatest number.
      most = Numbers.fit(Double.NaN, stored.type);
    }
    // Parquet sorts text by its bytes and Pig by its chars, which agree on bounds in ASCII.
    if ((stored.type == PigType.CHARARRAY && (least + "" + most).chars().anyMatch(c -> c >= 0x80))
        || (least instanceof DateTime && ((DateTime) least).isBefore(HybridCalendar.AGREEMENT))) {
      return null;
    }
    ValueRange range = new ValueRange(least, most, statistics.getNumNulls() != 0);
    return (isLocalTimestamp(type) ? range.inAnyZone() : range).as(wanted);
  }

  private static boolean keepsOrder(PrimitiveType type, PigType loaded) {
    return loaded == PigType.CHARARRAY
        ? type.getLogicalTypeAnnotation() instanceof StringLogicalTypeAnnotation
        : loaded != PigType.BYTEARRAY
            && type.getPrimitiveTypeName() != PrimitiveType.PrimitiveTypeName.INT96;
  }

  /** A change of the clocks can put a later reading before an earlier one. */
  private static boolean isLocalTimestamp(PrimitiveType type) {
    return type.getLogicalTypeAnnotation() instanceof TimestampLogicalTypeAnnotation
        && !((TimestampLogicalTypeAnnotation) type.getLogicalTypeAnnotation()).isAdjustedToUTC();
  }
}
