package dev.pigsmith.udf.internal.state;

import dev.pigsmith.udf.spi.PigType;
import java.io.Serializable;
import java.util.Optional;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** How the values of a class cross the shuffle. Each way takes only what it carries whole. */
enum Encoding {
  /** One of Pig's own values, which Pig carries. */
  ATOM,
  TUPLE,
  BAG,
  ENUM,
  OPTIONAL,
  ARRAY,
  /** Member by member: see {@link Containers}. */
  MEMBERS,
  /** Field by field: see {@link PlainClass}. */
  FIELDS,
  SERIALIZED,
  NONE;

  private static final ClassValue<Encoding> BY_CLASS =
      new ClassValue<Encoding>() {
        @Override
        protected Encoding computeValue(Class<?> type) {
          return choose(type);
        }
      };

  static Encoding of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  static boolean isAtom(Class<?> type) {
    PigType own = PigType.find(type);
    return own != null
        && own != PigType.ANY
        && own != PigType.MAP
        && own != PigType.TUPLE
        && own != PigType.BAG;
  }

  private static Encoding choose(Class<?> type) {
    boolean isPigs = type.getName().matches("(org\\.apache\\.pig|dev\\.pigsmith\\.(udf|kit))\\..*");
    if (isPigs && Tuple.class.isAssignableFrom(type)) {
      return TUPLE;
    }
    if (isPigs && DataBag.class.isAssignableFrom(type)) {
      return BAG;
    }
    if (isAtom(type)) {
      return ATOM;
    }
    if (Enum.class.isAssignableFrom(type)) {
      return ENUM;
    }
    if (type == Optional.class) {
      return OPTIONAL;
    }
    if (type.isArray()) {
      return ARRAY;
    }
    if (Containers.holds(type)) {
      return MEMBERS;
    }
    if (PlainClass.of(type).obstacle == null) {
      return FIELDS;
    }
    return Serializable.class.isAssignableFrom(type) ? SERIALIZED : NONE;
  }
}
