package noalias.inspect;

import java.util.HashSet;
import java.util.Set;
import noalias.site.Semantics.Referent;
import noalias.site.Semantics.ReferentKind;
import noalias.site.Semantics.TypeKind;
import noalias.syntax.Expr;
import noalias.syntax.Operator;

/** Whether an expression may be evaluated twice, later, or in another place. */
public final class Purity {
  private Purity() {}

  /** Whether it has no effect, so that a second evaluation right away gives the same. */
  public static boolean isRepeatable(Code code, Expr expression) {
    Expr bare = expression.unparen();
    if (bare instanceof Expr.Selector selector) {
      return isRepeatable(code, selector.operand());
    } else if (bare instanceof Expr.Index index) {
      return isRepeatable(code, index.operand()) && isRepeatable(code, index.indices().get(0));
    } else if (bare instanceof Expr.Slice slice) {
      Expr low = slice.low();
      Expr high = slice.high();
      return isRepeatable(code, slice.operand())
          && (low == null || isRepeatable(code, low))
          && (high == null || isRepeatable(code, high))
          && slice.max() == null;
    } else if (bare instanceof Expr.Binary binary) {
      return isRepeatable(code, binary.left()) && isRepeatable(code, binary.right());
    } else if (bare instanceof Expr.Unary unary) {
      return (unary.operator() == Operator.MUL || unary.operator() == Operator.SUB)
          && isRepeatable(code, unary.operand());
    } else if (bare instanceof Expr.Call call) {
      return call.arguments().size() == 1
          && (code.isPredeclared(call.function(), "len")
              || (call.function() instanceof Expr.Name && code.semantics().isType(call.function())))
          && isRepeatable(code, call.arguments().get(0));
    }
    return bare instanceof Expr.Name || bare instanceof Expr.Literal;
  }

  /** Whether it cannot panic, and has the same value anywhere between the two offsets. */
  public static boolean isStable(Code code, Expr expression, int start, int end) {
    Expr bare = expression.unparen();
    if (code.semantics().isConstant(bare) || code.isPredeclared(bare, "nil")) {
      return true;
    } else if (bare instanceof Expr.Name) {
      Variable variable = code.variable(bare);
      return variable != null
          && !variable.isShared()
          && !variable.isChangedBetween(start, end)
          // The enclosing function may run, and assign, while a literal waits.
          && Nodes.same(code.function(variable.declaration()), code.function(bare));
    } else if (bare instanceof Expr.KeyValue pair) {
      return (pair.key() instanceof Expr.Literal
              || (pair.key() instanceof Expr.Name key && code.semantics().referentOf(key) == null))
          && isStable(code, pair.value(), start, end);
    } else if (bare instanceof Expr.Composite literal) {
      for (Expr element : literal.elements()) {
        if (!isStable(code, element, start, end)) {
          return false;
        }
      }
      return true;
    }
    return bare instanceof Expr.Call call && isStableCall(code, call, start, end);
  }

  private static boolean isStableCall(Code code, Expr.Call call, int start, int end) {
    if (code.isPredeclared(call.function(), "make")) {
      // Two sizes that are not both constant may be in the wrong order, which panics.
      int sizes = call.arguments().size() - 1;
      Expr last = call.arguments().get(sizes);
      return sizes > 0
          && isStable(code, last, start, end)
          && (code.semantics().isConstant(last) || last.unparen() instanceof Expr.Call)
          && (sizes == 1 || isOrdered(code, call.arguments().get(1), last));
    } else if (call.arguments().size() != 1) {
      return false;
    }
    Expr operand = call.arguments().get(0);
    TypeKind kind = code.semantics().kindOf(operand);
    return code.isPredeclared(call.function(), "len")
        && (kind == TypeKind.SLICE || kind == TypeKind.STRING)
        && isStable(code, operand, start, end);
  }

  private static boolean isOrdered(Code code, Expr length, Expr capacity) {
    return code.semantics().isConstant(length)
        && (code.semantics().isConstant(capacity) || code.source(length).equals("0"));
  }

  /**
   * Whether the expression may hold the last use of a variable or an import, which Go would reject
   * as unused without it. The names that {@code kept} also has do not count.
   */
  public static boolean mayHoldLastUse(Code code, Expr expression, Expr kept) {
    Set<String> stays = new HashSet<>();
    for (Expr.Name name : Nodes.all(Expr.Name.class, kept)) {
      stays.add(name.name());
    }
    for (Expr.Name name : Nodes.all(Expr.Name.class, expression)) {
      Referent referent = code.semantics().referentOf(name);
      // An exported name may come from a dot import.
      if (!stays.contains(name.name())
          && (referent == null
              || referent.kind() == ReferentKind.PACKAGE
              || Variable.isVariable(referent.kind())
              || Character.isUpperCase(name.name().codePointAt(0)))) {
        return true;
      }
    }
    return false;
  }

  /** Whether no declaration before the offset could give one of its names another meaning. */
  public static boolean meansTheSameAt(Code code, Expr expression, int offset) {
    Set<String> seen = new HashSet<>();
    for (Expr.Name name : Nodes.all(Expr.Name.class, expression)) {
      Referent own = code.semantics().referentOf(name);
      boolean member =
          code.parent(name) instanceof Expr.Selector selector && selector.start() < name.start();
      if (member
          || (own == null && code.parent(name) instanceof Expr.KeyValue)
          || !seen.add(name.name())) {
        continue;
      }
      for (Expr.Name other : code.names(name.name())) {
        Referent referent = other.start() < offset ? code.semantics().referentOf(other) : null;
        if (referent != null
            && referent.declaredAt() >= 0
            && (own == null || own.declaredAt() != referent.declaredAt())) {
          return false;
        }
      }
    }
    return true;
  }
}
