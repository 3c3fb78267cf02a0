package dev.pigsmith.scripting.internal.javascript;

import java.util.TreeSet;
import java.util.regex.Pattern;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/**
 * Mends two declarations that in Rhino silently keep a value from an earlier turn of a loop: {@code
 * const x = 1} becomes {@code let x = 1}, and {@code let x} becomes {@code let x = void 0}. Lines
 * keep their numbers, and strings, patterns and comments stay as they are.
 */
final class BlockScopes {
  private static final Pattern CONST = Pattern.compile("(?<![\\p{L}\\w$])const(?![\\p{L}\\w$])");
  private static final String LET = "let  ";

  private final StringBuilder source;
  private final TreeSet<Integer> missingValues = new TreeSet<>();

  private BlockScopes(String source) {
    this.source = new StringBuilder(source);
  }

  static String mend(String source, String file, Context context) {
    CompilerEnvirons options = new CompilerEnvirons();
    options.initFromContext(context);
    BlockScopes mended = new BlockScopes(source);
    // Rhino cannot even parse "for (const x of y)", so the declarations are found in a draft.
    new Parser(options).parse(CONST.matcher(source).replaceAll(LET), file, 1).visit(mended::visit);
    mended.missingValues.descendingSet().forEach(at -> mended.source.insert((int) at, " = void 0"));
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
          missingValues.add(name.getAbsolutePosition() + name.getLength());
        }
      }
    }
    return true;
  }
}
