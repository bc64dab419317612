package noalias.join;

import java.util.List;
import noalias.facts.Facts;
import noalias.resolve.Builtin;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** The two sides of the assignments and declarations that give a slice its value. */
public final class Origins {
  private Origins() {}

  /** Whether a variable is declared empty, or with an array that nothing else has. */
  static boolean isFresh(Holder.Variable variable) {
    Body body = variable.body();
    Expr.Name name = variable.local().declaration();
    Node declaration = parentOf(name, body);
    Expr value = valueOf(name, body);
    return value != null
        ? isNew(value, body.facts())
        : variable.local().isResult()
            || (declaration instanceof Decl.ValueSpec spec && spec.values().isEmpty());
  }

  /** Whether the value is nil, a constant, a literal or a call of make. */
  public static boolean isNew(Expr value, Facts facts) {
    Expr root = Trail.root(value, facts);
    return facts.isNil(root)
        || facts.constantOf(root) != null
        || root instanceof Expr.Composite
        || facts.calls(root, Builtin.MAKE);
  }

  /** The value that a target or a declared name is given; null if none is its alone. */
  public static @Nullable Expr valueOf(Expr target, Body body) {
    Node parent = parentOf(target, body);
    return parent instanceof Stmt.Assign assign
        ? opposite(target, assign.targets(), assign.values())
        : parent instanceof Decl.ValueSpec spec
            ? opposite(target, spec.names(), spec.values())
            : null;
  }

  /** What a value is assigned to, or declared as. */
  public static @Nullable Expr targetOf(Expr value, Body body) {
    Node parent = parentOf(value, body);
    return parent instanceof Stmt.Assign assign
        ? opposite(value, assign.values(), assign.targets())
        : parent instanceof Decl.ValueSpec spec
            ? opposite(value, spec.values(), spec.names())
            : null;
  }

  /** The nearest node around it that is not a parenthesis. */
  public static @Nullable Node parentOf(Node node, Body body) {
    for (Node outer : body.around(node)) {
      if (!(outer instanceof Expr.Paren)) {
        return outer;
      }
    }
    return null;
  }

  private static @Nullable Expr opposite(
      Expr expression, List<? extends Expr> side, List<? extends Expr> other) {
    int index = Spans.indexAt(side, expression.start());
    return index >= 0 && side.size() == other.size() ? other.get(index) : null;
  }
}
