package dev.pigsmith.scripting.internal.javascript;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.joda.time.ReadableInstant;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.WrapFactory;
import org.mozilla.javascript.lc.type.TypeInfo;

/**
 * Wraps the objects that a script gets from Java's constructors and methods, so that operators
 * treat them like Pig's values. Rhino would round a number under {@code +}, and no Joda instant
 * would be before or after a Date.
 */
final class JavaObjects extends WrapFactory {
  @Override
  public Scriptable wrapAsJavaObject(
      Context context, Scriptable scope, Object java, TypeInfo type) {
    if (java instanceof Long
        || java instanceof Float
        || java instanceof BigInteger
        || java instanceof BigDecimal) {
      return new ExactNumber(scope, java, type);
    }
    if (java instanceof ReadableInstant) {
      return new Instant(scope, java, type);
    }
    if (java instanceof List) {
      return new JavaCalls.OnList(scope, java, type);
    }
    if (java instanceof Map) {
      return new JavaCalls.OnMap(scope, java, type);
    }
    return java.getClass().isArray()
        ? new JavaCalls.OnArray(scope, java)
        : new JavaCalls.OnObject(scope, java, type);
  }

  @Override
  public Scriptable wrapJavaClass(Context context, Scriptable scope, Class<?> type) {
    return new JavaCalls.OnClass(scope, type);
  }

  private static final class ExactNumber extends JavaCalls.OnObject {
    private static final long serialVersionUID = 1L;

    ExactNumber(Scriptable scope, Object number, TypeInfo type) {
      super(scope, number, type);
    }

    /** Only {@code +} and {@code ==} give no hint. */
    @Override
    public Object getDefaultValue(@Nullable Class<?> hint) {
      if (hint != null) {
        return super.getDefaultValue(hint);
      }
      if (javaObject instanceof Float) {
        // Its double would show digits that the float does not have.
        return Double.valueOf(javaObject.toString());
      }
      return javaObject instanceof BigDecimal
          ? Wrappers.exactly((BigDecimal) javaObject)
          : JavaScriptValues.whole((Number) javaObject);
    }
  }

  private static final class Instant extends JavaCalls.OnObject {
    private static final long serialVersionUID = 1L;

    Instant(Scriptable scope, Object instant, TypeInfo type) {
      super(scope, instant, type);
    }

    @Override
    public Object getDefaultValue(@Nullable Class<?> hint) {
      return hint == Number.class
          ? new MillisOrText((ReadableInstant) javaObject)
          : super.getDefaultValue(hint);
    }
  }

  /**
   * An instant as an operand of {@code <}. Rhino compares two texts as texts, as Pig's own engine
   * does with instants, and anything else as numbers, which is what a Date needs.
   */
  private static final class MillisOrText extends Number implements CharSequence {
    private static final long serialVersionUID = 1L;
    private final long millis;
    private final String text;

    MillisOrText(ReadableInstant instant) {
      millis = instant.getMillis();
      text = instant.toString();
    }

    @Override
    public int intValue() {
      return (int) millis;
    }

    @Override
    public long longValue() {
      return millis;
    }

    @Override
    public float floatValue() {
      return (float) millis;
    }

    @Override
    public double doubleValue() {
      return (double) millis;
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public char charAt(int index) {
      return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
