package dev.pigsmith.sandbox;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * An agent that runs a check at the start of some of the JDK's methods. A SecurityManager would do
 * the same, but Java 24 removed it.
 */
public final class JdkHooks implements ClassFileTransformer {
  private static final List<Hook> HOOKS = new ArrayList<>();
  private static final ThreadLocal<Boolean> IS_CHECKING = ThreadLocal.withInitial(() -> false);

  /** The JDK's classes cannot name ours, so they find this by reflection. */
  public static final ObjIntConsumer<Object[]> CHECK = JdkHooks::check;

  private static @Nullable Instrumentation jvm;

  private final Set<Hook> placed = new HashSet<>();

  private record Hook(
      String className, String method, Consumer<Object[]> check, List<List<Member>> members) {}

  JdkHooks() {}

  /** Writes a jar that names this class, and returns the option that starts a JVM with it. */
  static String agentOption(Path jar) throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.putValue("Premain-Class", JdkHooks.class.getName());
    attributes.putValue("Can-Retransform-Classes", "true");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return "-javaagent:" + jar;
  }

  public static void premain(@Nullable String options, Instrumentation instrumentation) {
    jvm = instrumentation;
  }

  /**
   * Adds a check, which gets the receiver, or null for a static method, and then the arguments.
   *
   * @param methods names with spaces between them, each of which the class must have
   * @param members what the check gets in place of the receiver, as in {@code ds.directory()}. The
   *     hooked method reads them, since the JDK lets no other code do so.
   */
  void add(String className, String methods, Consumer<Object[]> check, String... members) {
    List<List<Member>> found = Stream.of(members).map(path -> find(className, path)).toList();
    for (String method : methods.split(" ", -1)) {
      HOOKS.add(new Hook(className, method, check, found));
    }
  }

  static boolean exists(String className) {
    return ClassLoader.getSystemResource(className.replace('.', '/') + ".class") != null;
  }

  private static Class<?> load(String className) {
    try {
      return Class.forName(className, false, JdkHooks.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw lacking(className);
    }
  }

  private static List<Member> find(String className, String path) {
    List<Member> steps = new ArrayList<>();
    Class<?> owner = load(className);
    for (String name : path.split("\\.", -1)) {
      Member step =
          Stream.<Class<?>>iterate(owner, Objects::nonNull, Class::getSuperclass)
              .flatMap(
                  each ->
                      Stream.<Member>of(
                          name.endsWith("()")
                              ? each.getDeclaredMethods()
                              : each.getDeclaredFields()))
              .filter(member -> member.getName().equals(name.replace("()", "")))
              .findFirst()
              .orElseThrow(() -> lacking(className + "." + path));
      steps.add(step);
      owner = typeOf(step);
    }
    return steps;
  }

  private static Class<?> typeOf(Member member) {
    return member instanceof Field field
        ? field.getType()
        : ((java.lang.reflect.Method) member).getReturnType();
  }

  private static IllegalStateException lacking(String what) {
    return new IllegalStateException(
        "This Java cannot be kept from changing files: it lacks " + what + ".");
  }

  void install() {
    requireNonNull(jvm, "This JVM has no agent.").addTransformer(this, true);
    try {
      Set<Class<?>> classes = new HashSet<>();
      for (Hook hook : HOOKS) {
        classes.add(load(hook.className()));
      }
      jvm.retransformClasses(classes.toArray(Class<?>[]::new));
    } catch (UnmodifiableClassException e) {
      throw new IllegalStateException("This Java cannot be kept from changing files.", e);
    }
    for (Hook hook : HOOKS) {
      if (!placed.contains(hook)) {
        throw lacking(hook.className() + "." + hook.method());
      }
    }
    jvm.removeTransformer(this);
  }

  private static void check(Object[] call, int hook) {
    // A check may load classes, which opens files.
    if (!IS_CHECKING.get()) {
      IS_CHECKING.set(true);
      try {
        HOOKS.get(hook).check().accept(call);
      } finally {
        IS_CHECKING.set(false);
      }
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] code) {
    if (redefined == null) {
      return null;
    }
    ClassWriter changed = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(code).accept(new Inserter(redefined.getName(), changed), 0);
    return changed.toByteArray();
  }

  private final class Inserter extends ClassVisitor {
    private final String className;

    Inserter(String className, ClassVisitor next) {
      super(Opcodes.ASM9, next);
      this.className = className;
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String type, String signature, String[] exceptions) {
      MethodVisitor next = super.visitMethod(access, name, type, signature, exceptions);
      return new MethodVisitor(Opcodes.ASM9, next) {
        @Override
        public void visitCode() {
          super.visitCode();
          for (Hook hook : HOOKS) {
            if (hook.className().equals(className) && name.equals(hook.method())) {
              callCheck(new GeneratorAdapter(next, access, name, type), HOOKS.indexOf(hook));
              placed.add(hook);
            }
          }
        }
      };
    }
  }

  private static void read(GeneratorAdapter code, Member member) {
    Type owner = Type.getType(member.getDeclaringClass());
    Type type = Type.getType(typeOf(member));
    if (member instanceof Field) {
      code.getField(owner, member.getName(), type);
    } else {
      code.invokeVirtual(owner, new Method(member.getName(), type, new Type[0]));
    }
    code.valueOf(type);
  }

  private static void callCheck(GeneratorAdapter code, int hook) {
    Type loader = Type.getType(ClassLoader.class);
    code.invokeStatic(loader, Method.getMethod("ClassLoader getSystemClassLoader()"));
    code.push(JdkHooks.class.getName());
    code.invokeVirtual(loader, Method.getMethod("Class loadClass(String)"));
    code.push("CHECK");
    code.invokeVirtual(
        Type.getType(Class.class), Method.getMethod("java.lang.reflect.Field getField(String)"));
    code.push((String) null);
    code.invokeVirtual(
        Type.getObjectType("java/lang/reflect/Field"), Method.getMethod("Object get(Object)"));
    code.checkCast(Type.getType(ObjIntConsumer.class));
    Type[] arguments = code.getArgumentTypes();
    Type object = Type.getType(Object.class);
    List<List<Member>> members = HOOKS.get(hook).members();
    int first = Math.max(1, members.size());
    code.push(first + arguments.length);
    code.newArray(object);
    for (int i = (code.getAccess() & Opcodes.ACC_STATIC) == 0 ? 0 : 1;
        i < first + arguments.length;
        i++) {
      code.dup();
      code.push(i);
      if (i < first) {
        code.loadThis();
        if (!members.isEmpty()) {
          members.get(i).forEach(step -> read(code, step));
        }
      } else {
        code.loadArg(i - first);
        code.valueOf(arguments[i - first]);
      }
      code.arrayStore(object);
    }
    code.push(hook);
    code.invokeInterface(
        Type.getType(ObjIntConsumer.class), Method.getMethod("void accept(Object, int)"));
  }
}
