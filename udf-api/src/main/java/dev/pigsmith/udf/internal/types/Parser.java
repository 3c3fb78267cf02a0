package dev.pigsmith.udf.internal.types;

import dev.pigsmith.udf.internal.reflect.AuthorHandles;
import java.io.File;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.joda.time.DateTimeZone;
import org.joda.time.format.DateTimeFormat;
import org.joda.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/** Makes a parameter's value from the text that a script wrote. */
public interface Parser {
  Object parse(String text) throws Throwable;

  /** Whether the rows that have one text may get one value. */
  default boolean isShared() {
    return true;
  }

  /** Returns null for a class that a method of {@code author} cannot have made from text. */
  static @Nullable Parser of(Class<?> type, Class<?> author) {
    if (type == Pattern.class) {
      return Pattern::compile;
    }
    if (type == DateTimeZone.class) {
      return DateTimeZone::forID;
    }
    if (type == DateTimeFormatter.class) {
      return pattern -> DateTimeFormat.forPattern(pattern).withLocale(Locale.US);
    }
    if (type == File.class) {
      return File::new;
    }
    if (type == URI.class) {
      return URI::new;
    }
    // Whoever writes Short or Byte means a number, and Java 19's Locale.of cannot read en_US.
    if (type.isPrimitive() || Number.class.isAssignableFrom(type) || type == Locale.class) {
      return null;
    }
    for (String name : new String[] {"parse", "valueOf", "of"}) {
      for (Method factory : type.getMethods()) {
        if (factory.getName().equals(name)
            && Modifier.isStatic(factory.getModifiers())
            && type.isAssignableFrom(factory.getReturnType())
            && takesText(factory)) {
          return calling(AuthorHandles.of(factory));
        }
      }
    }
    for (Constructor<?> constructor : type.getConstructors()) {
      if (takesText(constructor) && !type.getName().matches("javax?\\..*")) {
        Parser parser = calling(AuthorHandles.of(constructor));
        return isOwn(type, author) ? parser : forEachRow(parser);
      }
    }
    return null;
  }

  /** A library's constructor is no promise of a value that rows can share: it may be a buffer. */
  static Parser forEachRow(Parser parser) {
    return new Parser() {
      @Override
      public Object parse(String text) throws Throwable {
        return parser.parse(text);
      }

      @Override
      public boolean isShared() {
        return false;
      }
    };
  }

  /**
   * The same jar proves nothing, since shading puts libraries there, often under the author's own
   * name. A subclass in another package, such as a bare name's, takes what its superclass does.
   */
  static boolean isOwn(Class<?> type, @Nullable Class<?> function) {
    if (function == null || function.getName().matches("(java|org\\.apache\\.pig)\\..*")) {
      return false;
    }
    return (shareOrganization(organization(type), organization(function)) && !isRelocated(type))
        || isOwn(type, function.getSuperclass());
  }

  static boolean isRelocated(Class<?> type) {
    return type.getName().matches(".*\\.(shaded?|shadow|relocated|repackaged|thirdparty)\\..*");
  }

  /** A package of one name, such as myudfs, owns the packages below it. */
  static boolean shareOrganization(List<String> a, List<String> b) {
    int names = Math.min(a.size(), b.size());
    return names == 0 ? a.equals(b) : a.subList(0, names).equals(b.subList(0, names));
  }

  /** The first two names of the package, such as com.acme. */
  static List<String> organization(Class<?> type) {
    List<String> names = Arrays.asList(type.getName().split("\\.", -1));
    return names.subList(0, Math.min(2, names.size() - 1));
  }

  static Parser calling(MethodHandle maker) {
    MethodHandle exact = maker.asType(MethodType.methodType(Object.class, String.class));
    return text -> (Object) exact.invokeExact(text);
  }

  static boolean takesText(Executable maker) {
    Class<?>[] types = maker.getParameterTypes();
    return types.length == 1 && (types[0] == String.class || types[0] == CharSequence.class);
  }
}
