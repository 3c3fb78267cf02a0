package dev.pigsmith.check.inputs;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.spi.PigType;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.regex.Pattern;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * Reads parameters as the kit prints them, such as {@code n:int, rows:{T}}. Text is what every
 * release of the kit can give, under any package name.
 */
final class SignatureText {
  private static final Pattern TOKEN =
      Pattern.compile("\\.\\.\\.|[^\\s(){}\\[\\],:.]+:?|[(){}\\[\\]]");

  private final Deque<String> tokens = new ArrayDeque<>();

  /** Which of the choices stands for a type that is left open. */
  private final int which;

  private SignatureText(String text, int which) {
    TOKEN.matcher(text).results().forEach(token -> tokens.add(token.group()));
    this.which = which;
  }

  static Schema fields(String text, int which) {
    return new SignatureText(text + ")", which).restOfTuple();
  }

  static FieldSchema field(String text, int which) {
    return fields(text, which).getFields().get(0);
  }

  private Schema restOfTuple() {
    Schema fields = new Schema();
    while (!skips(")")) {
      if (skips("...")) {
        ArgumentTypes.choice(DataType.TUPLE, which).schema.getFields().forEach(fields::add);
        continue;
      }
      String name = tokens.element().endsWith(":") ? tokens.remove().replace(":", "") : null;
      FieldSchema type = type();
      fields.add(Schemas.named(name, type));
      if (skips("...")) {
        fields.add(Schemas.named(null, type));
      }
    }
    return fields;
  }

  private FieldSchema type() {
    String token = tokens.remove();
    if (token.equals("(")) {
      return Schemas.tuple(null, restOfTuple());
    }
    if (token.equals("{")) {
      FieldSchema row = type();
      skips("}");
      return Schemas.bag(null, row.type == DataType.TUPLE ? row.schema : new Schema(row));
    }
    if (token.equals("map") && skips("[")) {
      FieldSchema values = type();
      skips("]");
      return Schemas.mapOf(values);
    }
    byte code =
        Arrays.stream(PigType.values())
            .filter(type -> type != PigType.ANY && type.toString().equals(token))
            .map(PigType::code)
            .findAny()
            .orElse(DataType.UNKNOWN);
    return code == DataType.UNKNOWN || DataType.isComplex(code)
        ? ArgumentTypes.choice(code, which)
        : Schemas.field(null, code);
  }

  private boolean skips(String token) {
    return token.equals(tokens.peek()) && tokens.remove(token);
  }
}
