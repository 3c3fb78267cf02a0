package dev.pigsmith.scripting.internal.javascript;

import java.util.TreeMap;
import java.util.regex.Pattern;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.Loop;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/**
 * Mends the declarations that in Rhino silently share a value between the turns of a loop. {@code
 * const x = 1} becomes {@code let x = 1}, {@code let x} becomes {@code let x = void 0}, and each
 * turn gets its own copy of a loop's variable that a closure uses. Lines keep their numbers, and
 * strings, patterns and comments stay as they are.
 */
final class BlockScopes {
  private static final Pattern CONST = Pattern.compile("(?<![\\p{L}\\w$])const(?![\\p{L}\\w$])");
  private static final String LET = "let  ";

  private final StringBuilder source;
  private final TreeMap<Integer, String> insertions = new TreeMap<>();

  private BlockScopes(String source) {
    this.source = new StringBuilder(source);
  }

  static String mend(String source, String file, Context context) {
    CompilerEnvirons options = new CompilerEnvirons();
    options.initFromContext(context);
    BlockScopes mended = new BlockScopes(source);
    // Rhino cannot even parse "for (const x of y)", so the declarations are found in a draft.
    new Parser(options).parse(CONST.matcher(source).replaceAll(LET), file, 1).visit(mended::visit);
    mended.insertions.descendingMap().forEach((at, text) -> mended.source.insert((int) at, text));
    return mended.source.toString();
  }

  private boolean visit(AstNode node) {
    if (node instanceof VariableDeclaration && ((VariableDeclaration) node).isLet()) {
      VariableDeclaration declaration = (VariableDeclaration) node;
      int start = declaration.getAbsolutePosition();
      if (source
          .substring(start, Math.min(source.length(), start + LET.length()))
          .equals("const")) {
        source.replace(start, start + LET.length(), LET);
      }
      for (VariableInitializer variable : declaration.getVariables()) {
        if (declaration.isStatement() && variable.getInitializer() == null) {
          AstNode name = variable.getTarget();
          insertAfter(name, " = void 0");
        }
      }
    }
    if (node instanceof Loop) {
      LoopClosures.capturedVariables((Loop) node)
          .forEach(name -> copyForEachTurn(name, ((Loop) node).getBody()));
    }
    return true;
  }

  /** The copy goes back however the turn ends, since the body may change it. */
  private void copyForEachTurn(String name, AstNode body) {
    String outer = "__turn_" + name;
    String before = String.format("{let %2$s = %1$s; try {let %1$s = %2$s; try {", name, outer);
    insertions.merge(body.getAbsolutePosition(), before, String::concat);
    insertAfter(
        body, String.format("} finally {%2$s = %1$s}} finally {%1$s = %2$s}}", name, outer));
  }

  /** What is visited later lies further in, so it ends first. */
  private void insertAfter(AstNode node, String text) {
    insertions.merge(
        node.getAbsolutePosition() + node.getLength(), text, (outer, inner) -> inner + outer);
  }
}
