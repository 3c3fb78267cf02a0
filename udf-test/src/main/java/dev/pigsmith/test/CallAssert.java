package dev.pigsmith.test;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.check.laws.Shown;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.host.JavaValues;
import dev.pigsmith.udf.support.KnownSecrets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** Assertions on the outcome of one call. */
public final class CallAssert {
  private final String call;
  private final @Nullable Object value;
  private final @Nullable FieldSchema declared;
  private final @Nullable Exception failure;
  private Map<String, Long> counters = Map.of();
  private List<String> warnings = List.of();

  private CallAssert(
      String call,
      @Nullable Object value,
      @Nullable FieldSchema declared,
      @Nullable Exception failure) {
    this.call = KnownSecrets.hide(call);
    this.value = value;
    this.declared = declared;
    this.failure = failure;
  }

  static CallAssert returned(String call, @Nullable Object value, FieldSchema declared) {
    return new CallAssert(call, value, declared, null);
  }

  static CallAssert failed(String call, Exception failure) {
    return new CallAssert(call, null, null, failure);
  }

  CallAssert with(Map<String, Long> counters, List<String> warnings) {
    this.counters = counters;
    this.warnings = warnings;
    return this;
  }

  /** The result, for assertions of your own. Fails if the call did. */
  public @Nullable Object value() {
    if (failure != null) {
      throw new AssertionError(call + " should succeed, but: " + failure.getMessage(), failure);
    }
    return value;
  }

  /** The result is this value, of this type once it is Pig's. Bags may be in any order. */
  public CallAssert returns(@Nullable Object expected) {
    return compare(expected, SameValues.EXACT);
  }

  /** As {@link #returns}, but floating-point values may differ by rounding. */
  public CallAssert returnsAbout(@Nullable Object expected) {
    return compare(expected, SameValues.upToRounding(0));
  }

  /** The declared type, in Pig's notation without aliases: {@code long}, {@code {(int)}}. */
  public CallAssert hasType(String expected) {
    value();
    String actual = Schemas.typeName(requireNonNull(declared));
    if (!actual.replace(" ", "").equals(expected.replace(" ", ""))) {
      throw new AssertionFailedError(
          call + " should have the type " + expected + ", not " + actual, expected, actual);
    }
    return this;
  }

  /** The call is refused or fails, and each of these parts is in the message or in a cause's. */
  public CallAssert failsWith(String... parts) {
    if (failure == null) {
      throw new AssertionError(call + " should fail, but returned " + Shown.result(value));
    }
    StringBuilder messages = new StringBuilder();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      messages.append(cause).append('\n');
    }
    for (String part : parts) {
      if (messages.indexOf(part) < 0) {
        throw new AssertionError(
            call + " should fail with '" + part + "', but failed with: " + messages, failure);
      }
    }
    return this;
  }

  /** The call has added this much to the counter; 0 if it has not used it. */
  public CallAssert counts(String counter, long expected) {
    if (counters.getOrDefault(counter, 0L) != expected) {
      throw new AssertionError(
          call + " should add " + expected + " to " + counter + ", but counted " + counters);
    }
    return this;
  }

  /** The call has given a warning of this kind, with each of these parts in its text. */
  public CallAssert warns(String kind, String... parts) {
    if (warnings.stream()
        .noneMatch(
            each ->
                each.contains("(" + kind + "): ") && Stream.of(parts).allMatch(each::contains))) {
      throw new AssertionError(
          call + " should warn of " + kind + " " + List.of(parts) + ", but gave " + warnings);
    }
    return this;
  }

  /** The call has given no warning. */
  public CallAssert warnsOfNothing() {
    if (!warnings.isEmpty()) {
      throw new AssertionError(call + " should give no warning, but gave " + warnings);
    }
    return this;
  }

  private CallAssert compare(@Nullable Object given, SameValues likeness) {
    Object expected = JavaValues.toPig(given);
    if (!likeness.same(expected, value())) {
      throw new AssertionFailedError(
          call + " should return " + Shown.result(expected) + ", not " + Shown.result(value),
          expected,
          value);
    }
    return this;
  }
}
