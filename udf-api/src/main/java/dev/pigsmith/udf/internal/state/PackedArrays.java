package dev.pigsmith.udf.internal.state;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import org.apache.pig.data.DataByteArray;

/** Arrays of numbers, as bytes. */
final class PackedArrays {
  private PackedArrays() {}

  static boolean takes(Class<?> type) {
    return type == byte[].class
        || type == int[].class
        || type == long[].class
        || type == double[].class;
  }

  private static int width(Class<?> type) {
    return type == byte[].class ? 1 : type == int[].class ? Integer.BYTES : Long.BYTES;
  }

  static DataByteArray pack(Object array) {
    byte[] bytes = new byte[Math.multiplyExact(Array.getLength(array), width(array.getClass()))];
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    if (array instanceof byte[]) {
      buffer.put((byte[]) array);
    } else if (array instanceof int[]) {
      buffer.asIntBuffer().put((int[]) array);
    } else if (array instanceof long[]) {
      buffer.asLongBuffer().put((long[]) array);
    } else {
      buffer.asDoubleBuffer().put((double[]) array);
    }
    return new DataByteArray(bytes);
  }

  static Object unpack(DataByteArray bytes, Class<?> type) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes.get());
    Object array = Array.newInstance(type.getComponentType(), bytes.size() / width(type));
    if (array instanceof byte[]) {
      buffer.get((byte[]) array);
    } else if (array instanceof int[]) {
      buffer.asIntBuffer().get((int[]) array);
    } else if (array instanceof long[]) {
      buffer.asLongBuffer().get((long[]) array);
    } else {
      buffer.asDoubleBuffer().get((double[]) array);
    }
    return array;
  }
}
