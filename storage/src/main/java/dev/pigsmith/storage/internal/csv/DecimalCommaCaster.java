package dev.pigsmith.storage.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.storage.internal.Scalars;
import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.spi.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import org.apache.pig.builtin.Utf8StorageConverter;

/** Casts untyped fields to numbers, for a file that has decimal commas or is likely to. */
public final class DecimalCommaCaster extends Utf8StorageConverter {
  static final String ADVICE = "If the comma is a decimal mark, add the option 'decimal=,'";

  private final boolean declared;

  public DecimalCommaCaster(CsvOptions options) {
    declared = options.decimalMark == ',';
  }

  @Override
  public Integer bytesToInteger(byte[] bytes) throws IOException {
    return super.bytesToInteger(withPoint(bytes));
  }

  @Override
  public Long bytesToLong(byte[] bytes) throws IOException {
    return super.bytesToLong(withPoint(bytes));
  }

  @Override
  public Float bytesToFloat(byte[] bytes) throws IOException {
    return super.bytesToFloat(withPoint(bytes));
  }

  @Override
  public Double bytesToDouble(byte[] bytes) {
    return super.bytesToDouble(withPoint(bytes));
  }

  @Override
  public BigDecimal bytesToBigDecimal(byte[] bytes) throws IOException {
    return super.bytesToBigDecimal(withPoint(bytes));
  }

  /** Unchecked, because Pig's cast logs an IOException and goes on. */
  private static UncheckedIOException cannotCast(String text, String why) {
    return new UncheckedIOException(
        new FunctionException(
            "CsvStorage cannot cast " + Messages.value(text) + " to a number. " + why + ".", null));
  }

  private byte[] withPoint(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (!declared && CsvRows.hasDecimalComma(text)) {
      throw cannotCast(text, ADVICE);
    }
    if (declared && text.indexOf('.') >= 0 && Scalars.isNumber(text.replace(".", ""))) {
      throw cannotCast(text, "It has a point, and the option 'decimal=,' is given");
    }
    return declared ? text.replace(',', '.').getBytes(UTF_8) : bytes;
  }
}
