package noalias.rewrite;

import java.util.ArrayList;
import java.util.List;
import noalias.inspect.Code;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.site.Semantics.TypeKind;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates an operand in a statement of its own, just above the one it was in. It passes no other
 * statement, so no write or lock.
 */
final class Hoisting {
  private Hoisting() {}

  /** Returns the new variable, or null if it might have another type than the operand had. */
  static @Nullable String rangeOperand(Code code, Rewrite rewrite, Stmt.Range range) {
    Expr operand = range.operand().unparen();
    TypeKind kind = code.semantics().kindOf(operand);
    // In "for i = range 1 << f()" the constant takes the type of i.
    if ((kind == TypeKind.INTEGER && !range.define() && !range.targets().isEmpty())
        || kind == TypeKind.FUNCTION
        // A loop over an array may not read it, but a copy would.
        || (kind == TypeKind.ARRAY && !(operand instanceof Expr.Call))
        || (!Nodes.same(operand, range.operand()) && !rewrite.isPlain(range.operand()))) {
      return null;
    }
    String name = rewrite.freshName(kind == TypeKind.INTEGER ? "count" : "items");
    rewrite.insertBefore(range, name + " := " + rewrite.source(operand));
    rewrite.replace(range.operand(), name);
    rewrite.describe("evaluate " + Nodes.quote(code.text(), operand) + " first");
    return name;
  }

  /** Hoists the calls in the sizes of a {@code make}, if nothing else there can see the order. */
  static boolean makeOperands(Code code, Rewrite rewrite, Stmt statement, Expr.Call make) {
    List<Expr.Call> calls = new ArrayList<>();
    for (Expr size : make.arguments().subList(1, make.arguments().size())) {
      if (!collect(code, size, calls)) {
        return false;
      }
    }
    if (!DeclarationMove.isAlone(statement) || !rewrite.isPlain(make)) {
      return false;
    }
    for (Expr.Call call : calls) {
      String name = rewrite.freshName("size");
      rewrite.insertBefore(statement, name + " := " + Spacing.ofStatement(code, call));
      rewrite.replace(call, name);
      rewrite.describe("evaluate " + Nodes.quote(code.text(), call) + " first");
    }
    return true;
  }

  private static boolean collect(Code code, Expr size, List<Expr.Call> calls) {
    Expr bare = size.unparen();
    if (Purity.isStable(code, bare, bare.start(), bare.end())) {
      return true;
    } else if (bare instanceof Expr.Binary binary) {
      // A division or a shift can panic, and so must not wait for a later call.
      boolean mayPanic =
          switch (binary.operator()) {
            case DIV, REM, SHL, SHR -> !code.semantics().isConstant(binary.right());
            default -> false;
          };
      return !mayPanic
          && collect(code, binary.left(), calls)
          && collect(code, binary.right(), calls);
    }
    return bare instanceof Expr.Call call && calls.add(call);
  }
}
