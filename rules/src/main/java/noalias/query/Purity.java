package noalias.query;

import java.util.HashSet;
import java.util.Set;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Whether an expression may be evaluated twice, later, or in another place. */
public final class Purity {
  private Purity() {}

  /** Whether a second evaluation right away gives the same, and costs next to nothing. */
  public static boolean isRepeatable(DeclarationIndex code, @Nullable Expr expression) {
    Facts facts = code.facts();
    Expr bare = expression == null ? null : expression.unparen();
    if (bare == null || bare instanceof Expr.Name || facts.constantOf(bare) != null) {
      return true;
    } else if (bare instanceof Expr.Selector selector) {
      return isRepeatable(code, selector.operand());
    } else if (bare instanceof Expr.Index index) {
      return isRepeatable(code, index.operand()) && isRepeatable(code, index.indices().get(0));
    } else if (bare instanceof Expr.Slice slice) {
      return isRepeatable(code, slice.operand())
          && isRepeatable(code, slice.low())
          && isRepeatable(code, slice.high())
          && isRepeatable(code, slice.max());
    } else if (bare instanceof Expr.Binary binary) {
      return isInteger(code, binary)
          && isRepeatable(code, binary.left())
          && isRepeatable(code, binary.right());
    } else if (bare instanceof Expr.Unary unary) {
      return unary.operator() != Operator.RECEIVE && isRepeatable(code, unary.operand());
    }
    return bare instanceof Expr.Call call && isRepeatableCall(code, call);
  }

  /** A call that gives anything but a number may allocate it. */
  private static boolean isRepeatableCall(DeclarationIndex code, Expr.Call call) {
    if (!isInteger(code, call) || !isRepeatable(code, call.function())) {
      return false;
    }
    for (Expr argument : call.arguments()) {
      if (!isRepeatable(code, argument)) {
        return false;
      }
    }
    boolean isDeclared = code.facts().calleeOf(call) != null;
    return (!isDeclared || call.arguments().isEmpty())
        && ReadOnlyCalls.changesNothing(code.facts(), call);
  }

  /** A type parameter is none, since each of its types has its own arithmetic. */
  public static boolean isInteger(DeclarationIndex code, Expr expression) {
    return code.facts().typeOf(expression).defaulted().underlying() instanceof Basic basic
        && basic.isInteger();
  }

  /** Whether it cannot panic, and has the same value anywhere between the two offsets. */
  public static boolean isStable(DeclarationIndex code, Expr expression, int start, int end) {
    Facts facts = code.facts();
    Expr bare = expression.unparen();
    if (facts.constantOf(bare) != null || facts.isNil(bare)) {
      return true;
    } else if (bare instanceof Expr.Name) {
      Local variable = code.local(bare);
      return variable != null
          && !variable.isShared()
          && !variable.isChangedBetween(start, end)
          // The enclosing function may run, and assign, while a literal waits.
          && (variable.changes().isEmpty() || Nodes.same(variable.function(), code.function(bare)));
    } else if (bare instanceof Expr.KeyValue pair) {
      boolean namesField = pair.key() instanceof Expr.Name && facts.symbolOf(pair.key()) == null;
      return (namesField || facts.constantOf(pair.key()) != null)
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

  private static boolean isStableCall(DeclarationIndex code, Expr.Call call, int start, int end) {
    Facts facts = code.facts();
    if (facts.calls(call, Builtin.MAKE)) {
      for (Expr size : call.arguments().subList(1, call.arguments().size())) {
        if (facts.constantOf(size) == null) {
          return false;
        }
      }
      return true;
    }
    return facts.calls(call, Builtin.LEN)
        && call.arguments().size() == 1
        && (facts.structureOf(call.arguments().get(0)) instanceof Type.Slice
            || facts.structureOf(call.arguments().get(0)) == Basic.STRING)
        && isStable(code, call.arguments().get(0), start, end);
  }

  /**
   * Whether the expression may hold the last use of a variable or an import, which Go would reject
   * as unused without it. The names that {@code kept} also has do not count.
   */
  public static boolean mayHoldLastUse(DeclarationIndex code, Expr expression, Expr kept) {
    Set<String> stays = new HashSet<>();
    for (Expr.Name name : code.namesIn(kept)) {
      stays.add(name.name());
    }
    String here = code.facts().file().owner().path();
    for (Expr.Name name : code.namesIn(expression)) {
      Symbol symbol = code.facts().symbolOf(name);
      boolean imported =
          symbol != null && !symbol.packagePath().isEmpty() && !symbol.packagePath().equals(here);
      if (!stays.contains(name.name())
          && (imported || symbol instanceof Symbol.Missing || code.local(name) != null)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a declaration of this type and value would do the same further down, above a statement.
   */
  public static boolean mayWait(
      DeclarationIndex code, Expr type, @Nullable Expr value, Stmt from, Stmt until) {
    return meansTheSameAt(code, type, until.start())
        && (value == null
            || (isStable(code, value, from.start(), until.start())
                && meansTheSameAt(code, value, until.start())));
  }

  /** Whether each of its names would mean the same in a new statement at the offset. */
  public static boolean meansTheSameAt(DeclarationIndex code, Expr expression, int offset) {
    Facts facts = code.facts();
    for (Expr.Name name : code.namesIn(expression)) {
      Symbol symbol = facts.symbolOf(name);
      boolean member =
          code.parent(name) instanceof Expr.Selector selector && selector.start() < name.start();
      if (!member
          && symbol != null
          && declaredAt(facts, symbol) != declaredAt(facts, facts.meaningAt(name.name(), offset))) {
        return false;
      }
    }
    return true;
  }

  private static int declaredAt(Facts facts, Symbol symbol) {
    Expr.Name declaration = facts.declarationOf(symbol);
    return declaration == null ? -1 : declaration.start();
  }
}
