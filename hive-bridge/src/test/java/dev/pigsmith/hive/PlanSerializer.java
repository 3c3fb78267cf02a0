package dev.pigsmith.hive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.apache.hadoop.hive.ql.exec.SerializationUtilities;
import org.apache.hive.com.esotericsoftware.kryo.Kryo;
import org.apache.hive.org.objenesis.strategy.StdInstantiatorStrategy;

/** Sends a part of a plan through Hive's serializer, as on its way to a task. */
final class PlanSerializer {
  private PlanSerializer() {}

  @SuppressWarnings("unchecked")
  static <T> T shipped(T plan) {
    Class<T> type = (Class<T>) plan.getClass();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    if (System.getProperty("expected.hive").startsWith("3")) {
      SerializationUtilities.serializePlan(Hive3.kryo(), plan, bytes);
      return SerializationUtilities.deserializePlan(
          Hive3.kryo(), new ByteArrayInputStream(bytes.toByteArray()), type);
    }
    SerializationUtilities.serializePlan(plan, bytes);
    return SerializationUtilities.deserializePlan(
        new ByteArrayInputStream(bytes.toByteArray()), type);
  }

  /** Hive 3's own pool of these works only on Java 8, whose sublists it reaches into. */
  private static final class Hive3 {
    static Kryo kryo() {
      Kryo kryo = new Kryo();
      kryo.setInstantiatorStrategy(
          new Kryo.DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
      return kryo;
    }
  }
}
