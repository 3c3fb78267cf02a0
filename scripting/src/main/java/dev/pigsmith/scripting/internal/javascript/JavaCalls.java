package dev.pigsmith.scripting.internal.javascript;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.lang.reflect.Executable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joda.time.DateTime;
import org.mozilla.javascript.BaseFunction;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.NativeJavaArray;
import org.mozilla.javascript.NativeJavaClass;
import org.mozilla.javascript.NativeJavaConstructor;
import org.mozilla.javascript.NativeJavaList;
import org.mozilla.javascript.NativeJavaMap;
import org.mozilla.javascript.NativeJavaMethod;
import org.mozilla.javascript.NativeJavaObject;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.lc.type.TypeInfo;

/**
 * Gives Java code the long or the DateTime that Pig's own engine would. Rhino passes a BigInt to a
 * long by way of a double, and knows nothing of the DateTime behind a Date.
 */
final class JavaCalls {
  private static final ClassValue<Map<String, List<Executable>>> METHODS_BY_NAME =
      new ClassValue<Map<String, List<Executable>>>() {
        @Override
        protected Map<String, List<Executable>> computeValue(Class<?> owner) {
          return Arrays.<Executable>stream(owner.getMethods())
              .collect(groupingBy(Executable::getName));
        }
      };

  private JavaCalls() {}

  /** A Java object whose methods get whole longs and DateTimes. */
  static class OnObject extends NativeJavaObject {
    private static final long serialVersionUID = 1L;

    OnObject(Scriptable scope, Object java, TypeInfo type) {
      super(scope, java, type);
    }

    /** Rhino passes {@code date.time = n} on to {@code setTime}. */
    @Override
    public void put(String name, Scriptable start, Object value) {
      Supplier<Stream<Executable>> setters =
          () ->
              overloads(
                  javaObject.getClass(),
                  "set" + Character.toUpperCase(name.charAt(0)) + name.substring(1));
      super.put(name, start, allForJava(getParentScope(), new Object[] {value}, setters)[0]);
    }

    @Override
    public Object get(String name, Scriptable start) {
      return member(getParentScope(), super.get(name, start), javaObject.getClass(), name);
    }
  }

  /** The same for a List, which Rhino also lets a script index. */
  static final class OnList extends NativeJavaList {
    private static final long serialVersionUID = 1L;

    OnList(Scriptable scope, Object list, TypeInfo type) {
      super(scope, list, type);
    }

    @Override
    public void put(int index, Scriptable start, Object value) {
      super.put(index, start, forJava(getParentScope(), value, () -> singletonList(Object.class)));
    }

    @Override
    public Object get(String name, Scriptable start) {
      return member(getParentScope(), super.get(name, start), javaObject.getClass(), name);
    }
  }

  /** The same for a Map, over whose entries Rhino also lets a script loop. */
  static final class OnMap extends NativeJavaMap {
    private static final long serialVersionUID = 1L;

    OnMap(Scriptable scope, Object map, TypeInfo type) {
      super(scope, map, type);
    }

    @Override
    public Object get(String name, Scriptable start) {
      return member(getParentScope(), super.get(name, start), javaObject.getClass(), name);
    }
  }

  /** A Java array whose members get whole longs and DateTimes. */
  static final class OnArray extends NativeJavaArray {
    private static final long serialVersionUID = 1L;

    OnArray(Scriptable scope, Object array) {
      super(scope, array);
    }

    @Override
    public void put(int index, Scriptable start, Object value) {
      Class<?> member = unwrap().getClass().getComponentType();
      super.put(index, start, forJava(getParentScope(), value, () -> singletonList(member)));
    }
  }

  /** A Java class whose constructors and static methods get whole longs and DateTimes. */
  static final class OnClass extends NativeJavaClass {
    private static final long serialVersionUID = 1L;

    OnClass(Scriptable scope, Class<?> type) {
      super(scope, type);
    }

    @Override
    public Object get(String name, Scriptable start) {
      return member(getParentScope(), super.get(name, start), getClassObject(), name);
    }

    @Override
    public Scriptable construct(Context context, Scriptable scope, Object[] arguments) {
      Object[] converted =
          allForJava(scope, arguments, () -> Arrays.stream(getClassObject().getConstructors()));
      return OverloadCaches.around(
          OverloadCaches.constructorsOf(this),
          converted,
          () -> super.construct(context, scope, converted));
    }
  }

  private static Object member(Scriptable within, Object member, Class<?> owner, String name) {
    if (member instanceof NativeJavaConstructor) {
      return namedConstructor(within, (NativeJavaConstructor) member, owner, name);
    }
    if (member == null || member.getClass() != NativeJavaMethod.class) {
      return member;
    }
    NativeJavaMethod method = (NativeJavaMethod) member;
    return new BaseFunction(within, ScriptableObject.getFunctionPrototype(within)) {
      private static final long serialVersionUID = 1L;

      @Override
      public Object call(Context context, Scriptable scope, Scriptable self, Object[] arguments) {
        Object[] converted = allForJava(scope, arguments, () -> overloads(owner, name));
        return OverloadCaches.around(
            method, converted, () -> method.call(context, scope, self, converted));
      }
    };
  }

  /** A constructor that a script has chosen by its signature, as in {@code Random["(long)"]}. */
  private static BaseFunction namedConstructor(
      Scriptable within, NativeJavaConstructor constructor, Class<?> owner, String signature) {
    Supplier<Stream<Executable>> chosen =
        () ->
            Arrays.<Executable>stream(owner.getConstructors())
                .filter(each -> signature.equals(signatureOf(each)));
    return new BaseFunction(within, ScriptableObject.getFunctionPrototype(within)) {
      private static final long serialVersionUID = 1L;

      @Override
      public Object call(Context context, Scriptable scope, Scriptable self, Object[] arguments) {
        return constructor.call(context, scope, self, allForJava(scope, arguments, chosen));
      }
    };
  }

  /** A script may choose an overload in the name, as in {@code Long["toString(long)"]}. */
  private static Stream<Executable> overloads(Class<?> owner, String name) {
    int end = name.indexOf('(');
    return METHODS_BY_NAME
        .get(owner)
        .getOrDefault(end < 0 ? name : name.substring(0, end), Collections.emptyList())
        .stream()
        .filter(each -> end < 0 || name.substring(end).equals(signatureOf(each)));
  }

  private static String signatureOf(Executable method) {
    return Arrays.stream(method.getParameterTypes())
        .map(Class::getTypeName)
        .collect(joining(",", "(", ")"));
  }

  private static Object[] allForJava(
      Scriptable scope, Object[] arguments, Supplier<Stream<Executable>> overloads) {
    Object[] converted = new Object[arguments.length];
    Arrays.setAll(
        converted,
        i -> forJava(scope, arguments[i], () -> parameters(overloads.get(), i, arguments.length)));
    return converted;
  }

  /**
   * Wraps a BigInt or a datetime of Pig's as the Java value that one of the wanted types takes. A
   * Date stays if Java's Date is among them.
   */
  private static Object forJava(Scriptable scope, Object value, Supplier<List<Class<?>>> wanted) {
    if (value instanceof NativeArray) {
      return membersForJava(scope, (NativeArray) value, wanted.get());
    }
    Object given = value instanceof Scriptable ? Wrappers.given((Scriptable) value) : value;
    if (given instanceof BigInteger) {
      BigInteger whole = (BigInteger) given;
      List<Class<?>> types = wanted.get();
      if (types.contains(BigInteger.class)) {
        return new NativeJavaObject(scope, whole, TypeInfo.NONE);
      }
      if (whole.bitLength() < Long.SIZE
          && (types.contains(long.class) || types.contains(Long.class))) {
        return new NativeJavaObject(scope, whole.longValue(), TypeInfo.NONE);
      }
    } else if (given instanceof DateTime) {
      List<Class<?>> types = wanted.get();
      if (!types.contains(Date.class) && types.stream().anyMatch(type -> type.isInstance(given))) {
        return new NativeJavaObject(scope, given, TypeInfo.NONE);
      }
    }
    return value;
  }

  /**
   * Converts a copy of an array for Java's array or collection. A List is left, since Java may sort
   * it in place.
   */
  @SuppressWarnings("ReferenceEquality") // forJava returns its argument if nothing changes.
  private static Object membersForJava(Scriptable scope, NativeArray array, List<Class<?>> wanted) {
    List<Class<?>> types =
        wanted.stream()
            .filter(Class::isArray)
            .map(Class::getComponentType)
            .collect(toCollection(ArrayList::new));
    if (wanted.contains(Collection.class) || wanted.contains(Iterable.class)) {
      types.add(Object.class);
    }
    if (types.isEmpty()) {
      return array;
    }
    Context context = Context.getCurrentContext();
    Object[] members = context.getElements(array);
    boolean differs = false;
    for (int i = 0; i < members.length; i++) {
      Object member = members[i];
      members[i] = forJava(scope, member, () -> types);
      differs |= members[i] != member;
    }
    Scriptable converted = differs ? context.newArray(scope, members) : array;
    // Rhino would take the overload for a collection, where Pig's own engine takes Object[].
    return wanted.contains(Object[].class)
            && wanted.stream().anyMatch(Iterable.class::isAssignableFrom)
        ? new OnArray(scope, Context.jsToJava(converted, Object[].class))
        : converted;
  }

  /** The types that an argument at this position may be asked to have. */
  private static List<Class<?>> parameters(Stream<Executable> overloads, int position, int count) {
    List<Class<?>> types = new ArrayList<>();
    overloads.forEach(
        each -> {
          int last = each.getParameterCount() - 1;
          if (each.isVarArgs() && position >= last) {
            types.add(each.getParameterTypes()[last].getComponentType());
          }
          if (count == last + 1 || (each.isVarArgs() && position < last)) {
            types.add(each.getParameterTypes()[position]);
          }
        });
    return types;
  }
}
