package dev.pigsmith.udf.internal.state;

import dev.pigsmith.udf.Values;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;

/** Values of the JDK's and of libraries, which travel in their own serial form. */
final class SerializedValues {
  private SerializedValues() {}

  static Object save(Object value) throws IOException {
    // Java's serialization takes microseconds, so the commonest values have a form of their own.
    if (value instanceof Instant) {
      Instant time = (Instant) value;
      return Values.tuple(time.getEpochSecond(), time.getNano());
    }
    if (value instanceof LocalDate) {
      return ((LocalDate) value).toEpochDay();
    }
    if (!(value instanceof Serializable)) {
      throw new IllegalArgumentException(
          "the state holds a "
              + value.getClass().getName()
              + ", which cannot travel through the shuffle");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return new DataByteArray(bytes.toByteArray());
  }

  static Object restore(Class<?> type, Object saved) throws IOException, ClassNotFoundException {
    if (type == Instant.class) {
      return Instant.ofEpochSecond((Long) ((Tuple) saved).get(0), (Integer) ((Tuple) saved).get(1));
    }
    if (type == LocalDate.class) {
      return LocalDate.ofEpochDay((Long) saved);
    }
    ByteArrayInputStream bytes = new ByteArrayInputStream(((DataByteArray) saved).get());
    try (ObjectInputStream in =
        new ObjectInputStream(bytes) {
          @Override
          protected Class<?> resolveClass(ObjectStreamClass each)
              throws IOException, ClassNotFoundException {
            try {
              return Class.forName(
                  each.getName(), false, Thread.currentThread().getContextClassLoader());
            } catch (ClassNotFoundException e) {
              return super.resolveClass(each);
            }
          }
        }) {
      return in.readObject();
    }
  }
}
