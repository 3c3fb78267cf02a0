package dev.pigsmith.hive.internal.inpig;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.hive.internal.types.Conversion;
import dev.pigsmith.hive.internal.types.FromHive;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.TypedFunction;
import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.access.PlanSettings;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StandardStructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.pig.PigConfiguration;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** A call of a GenericUDTF. The rows that it forwards for one input row make a bag. */
public final class TableCall extends RowCall<TableCall.Instance> {
  private final boolean forwardsFromClose;
  private boolean isAtEnd;
  private SpillingBagBuilder forwarded = new SpillingBagBuilder();

  public TableCall(TypedFunction adapter, Definition definition) {
    super(adapter, definition);
    forwardsFromClose = function.mayForwardFromClose();
  }

  @Override
  ObjectInspector initialize(ObjectInspector[] types) throws Exception {
    return initialize(function.newTable(), types);
  }

  private static StructObjectInspector initialize(GenericUDTF udtf, ObjectInspector[] types)
      throws UDFArgumentException {
    List<String> names =
        IntStream.range(0, types.length).mapToObj(i -> "_col" + i).collect(toList());
    // Hive's factory would keep each distinct constant for good.
    return udtf.initialize(new StandardStructObjectInspector(names, Arrays.asList(types)) {});
  }

  @Override
  FieldSchema resultField(ObjectInspector type) {
    Schema columns = FromHive.of(type).field.schema;
    FromHive only = onlyStruct((StructObjectInspector) type);
    return Schemas.bag(null, only == null ? columns : only.field.schema);
  }

  /** A lone column of structs gives their fields, as an array of structs does in a bag. */
  private static @Nullable FromHive onlyStruct(StructObjectInspector row) {
    List<? extends StructField> columns = row.getAllStructFieldRefs();
    return columns.size() == 1
            && columns.get(0).getFieldObjectInspector() instanceof StructObjectInspector
        ? FromHive.of(columns.get(0).getFieldObjectInspector()).asRow(null)
        : null;
  }

  /** Whether Pig should make one more call after the last row. */
  public boolean needsEndOfInput() {
    return forwardsFromClose;
  }

  public void reachEndOfInput() {
    isAtEnd = true;
  }

  @Override
  public void checkCall(Schema arguments) throws IOException {
    super.checkCall(arguments);
    Properties script = UDFContext.getUDFContext().getClientSystemProps();
    if (forwardsFromClose && script != null) {
      // When Pig fetches rows without a job, it never tells a function that they have ended.
      PlanSettings.turnOff(script, PigConfiguration.PIG_OPT_FETCH);
    }
  }

  public DataBag evaluate(Tuple row) throws Exception {
    forwarded = new SpillingBagBuilder();
    if (isAtEnd) {
      ensureStarted(row);
      super.tearDown();
    } else {
      runRow(row);
    }
    return (DataBag) requireNonNull(asDeclared(forwarded.bag()));
  }

  @Override
  public void tearDown() throws Exception {
    forwarded = new SpillingBagBuilder();
    super.tearDown();
    if (forwarded.bag().size() > 0) {
      throw new WrongCallException(
          "it forwarded rows from close(), which Pig cannot take here. FLATTEN its result, on"
              + " MapReduce or Tez, and put a GROUP, ORDER or STORE between it and an earlier"
              + " STREAM, merge join, collected group or such table function.");
    }
  }

  @Override
  Instance start(Arguments arguments) throws Exception {
    GenericUDTF udtf = function.newTable();
    udtf.configure(context());
    StructObjectInspector type = initialize(udtf, arguments.types);
    FromHive only = onlyStruct(type);
    StructField first = type.getAllStructFieldRefs().get(0);
    Conversion toRow =
        only == null
            ? FromHive.of(type).asRow(null).conversion
            : row -> only.conversion.of(type.getStructFieldData(row, first));
    udtf.setCollector(
        row -> {
          try {
            forwarded.add((Tuple) requireNonNull(toRow.of(row), "it forwarded null"));
          } catch (IOException e) {
            throw new HiveException(e);
          }
        });
    return new Instance(udtf, arguments);
  }

  @Override
  @Nullable Object run(Instance instance, @Nullable Object[] values) throws Exception {
    instance.udtf.process(instance.arguments.convert(values));
    return null;
  }

  @Override
  void close(Instance instance) throws HiveException {
    instance.udtf.close();
  }

  static final class Instance {
    final GenericUDTF udtf;
    final Arguments arguments;

    Instance(GenericUDTF udtf, Arguments arguments) {
      this.udtf = udtf;
      this.arguments = arguments;
    }
  }
}
