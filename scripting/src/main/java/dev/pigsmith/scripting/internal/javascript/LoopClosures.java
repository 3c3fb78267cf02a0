package dev.pigsmith.scripting.internal.javascript;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.ForLoop;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Loop;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.ObjectLiteral;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.VariableDeclaration;

/** Finds the variables that a loop declares with let and that a function in its body uses. */
final class LoopClosures {
  private LoopClosures() {}

  static Set<String> capturedVariables(Loop loop) {
    AstNode head =
        loop instanceof ForLoop
            ? ((ForLoop) loop).getInitializer()
            : loop instanceof ForInLoop ? ((ForInLoop) loop).getIterator() : null;
    Set<String> declared = new TreeSet<>();
    if (head instanceof VariableDeclaration && ((VariableDeclaration) head).isLet()) {
      ((VariableDeclaration) head).getVariables().forEach(each -> bind(each.getTarget(), declared));
      declared.retainAll(namesInFunctions(loop.getBody()));
    }
    return declared;
  }

  private static void bind(@Nullable AstNode target, Set<String> names) {
    if (target instanceof Name) {
      names.add(((Name) target).getIdentifier());
    } else if (target instanceof ArrayLiteral) {
      ((ArrayLiteral) target).getElements().forEach(element -> bind(element, names));
    } else if (target instanceof ObjectLiteral) {
      ((ObjectLiteral) target).getElements().forEach(property -> bind(property, names));
    } else if (target instanceof ObjectProperty) {
      bind(((ObjectProperty) target).getValue(), names);
    } else if (target instanceof Assignment) {
      bind(((Assignment) target).getLeft(), names);
    }
  }

  private static Set<String> namesInFunctions(AstNode body) {
    Set<String> names = new HashSet<>();
    body.visit(
        node -> {
          if (node instanceof FunctionNode) {
            node.visit(
                inner -> {
                  if (inner instanceof Name) {
                    names.add(((Name) inner).getIdentifier());
                  }
                  return true;
                });
          }
          return !(node instanceof FunctionNode);
        });
    return names;
  }
}
