package dev.pigsmith.udf.internal.signature;

import java.lang.reflect.Method;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.TypePath;
import org.objectweb.asm.TypeReference;

/** Finds a Nullable that only the class file keeps, as JetBrains' and Kotlin's are kept. */
final class InvisibleAnnotations extends ClassVisitor {
  private final Method method;
  private final BitSet nullable = new BitSet();

  private InvisibleAnnotations(Method method) {
    super(Opcodes.ASM9);
    this.method = method;
  }

  /** The positions of the parameters that have one. */
  static BitSet nullableParameters(Method method, byte[] classFile) {
    InvisibleAnnotations found = new InvisibleAnnotations(method);
    new ClassReader(classFile).accept(found, ClassReader.SKIP_CODE);
    return found.nullable;
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    if (!name.equals(method.getName()) || !descriptor.equals(Type.getMethodDescriptor(method))) {
      return null;
    }
    return new MethodVisitor(api) {
      @Override
      public @Nullable AnnotationVisitor visitParameterAnnotation(
          int position, String annotation, boolean visible) {
        if (annotation.matches(".*(^L|[/$])Nullable;")) {
          nullable.set(position);
        }
        return null;
      }

      @Override
      public @Nullable AnnotationVisitor visitTypeAnnotation(
          int target, @Nullable TypePath path, String annotation, boolean visible) {
        TypeReference type = new TypeReference(target);
        if (type.getSort() != TypeReference.METHOD_FORMAL_PARAMETER) {
          return null;
        }
        int position = type.getFormalParameterIndex();
        boolean ofElements = method.getParameters()[position].isVarArgs();
        return (path == null ? "" : path.toString()).equals(ofElements ? "[" : "")
            ? visitParameterAnnotation(position, annotation, visible)
            : null;
      }
    };
  }
}
