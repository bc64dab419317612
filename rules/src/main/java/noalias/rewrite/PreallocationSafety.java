package noalias.rewrite;

import java.util.List;
import noalias.inspect.Code;
import noalias.inspect.FinalLength;
import noalias.inspect.Growth;
import noalias.inspect.TripCount;
import noalias.inspect.Variable;
import noalias.inspect.Write;
import noalias.site.Semantics.TypeKind;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/** Whether a program could tell that a slice was preallocated. */
final class PreallocationSafety {
  /** What a mention lets the program see. */
  private enum View {
    ELEMENTS,
    /** The slice itself, which may be nil, and so its array. */
    SLICE,
    /** A pointer into the array. */
    ARRAY,
    CAPACITY
  }

  private final Growth growth;
  private final Code code;

  PreallocationSafety(Growth growth) {
    this.growth = growth;
    this.code = growth.code();
  }

  boolean isSafe(FinalLength length, TripCount count) {
    if (sharesFirstArray() || writesWhileGrowing()) {
      return false;
    }
    Stmt loop = growth.loop();
    List<Stmt.Return> returns = code.exits(loop).returns();
    int lastAppend = growth.writes().get(growth.writes().size() - 1).target().start();
    boolean seesNil = growth.variable().isResult();
    boolean seesNilInLoop = seesNil && !returns.isEmpty();
    for (Expr.Name mention : growth.variable().mentionsBetween(loop.start(), code.root().end())) {
      View view = view(mention);
      boolean returned = Spans.indexAt(returns, mention.start()) >= 0;
      boolean growsLater = !returned && mention.start() < Math.max(loop.end(), lastAppend);
      // An alias that an append used to leave behind would now see later writes.
      if (view == View.CAPACITY || (view != View.ELEMENTS && growsLater)) {
        return false;
      }
      seesNil |= view == View.SLICE;
      seesNilInLoop |= view == View.SLICE && returned;
    }
    Long steps = count.fixed(code);
    // The function chose that capacity, and whoever gets the slice may count on it.
    if (length.start().capacity(code) > 0 && seesNil && steps == null) {
      return false;
    }
    boolean alwaysGrows = steps != null && steps > 0 && !seesNilInLoop;
    return length.isBounded() && (!seesNil || alwaysGrows || startsEmpty(length.start()));
  }

  /** Whether an alias made before the loop may look at what the first appends write. */
  private boolean sharesFirstArray() {
    for (Write write : growth.writes()) {
      if (write.kind() == Write.Kind.SMALL && write.capacity(code) > 0) {
        int made = write.target().start();
        for (Expr.Name mention : growth.variable().mentionsBetween(made, growth.loop().start())) {
          if (view(mention) != View.ELEMENTS) {
            return true;
          }
        }
        return false;
      }
    }
    return false;
  }

  /** {@code s, s[0] = append(s, x), y} writes to the old array, which may now be the new one. */
  private boolean writesWhileGrowing() {
    for (Write write : growth.writes()) {
      if (code.parent(code.parenthesized(write.target())) instanceof Stmt.Assign assign
          && growth
                  .variable()
                  .mentionsBetween(assign.start(), assign.values().get(0).start())
                  .size()
              > 1) {
        return true;
      }
    }
    return false;
  }

  private View view(Expr.Name mention) {
    Node user = code.parent(code.parenthesized(mention));
    if (user instanceof Expr.Call call) {
      return code.appendSite(call) != null ? viewOfAppend(call, mention) : viewOfCall(call);
    } else if (user instanceof Expr.Index element) {
      return isAddressed(element) ? View.ARRAY : View.ELEMENTS;
    } else if (user instanceof Expr.Slice) {
      return View.CAPACITY;
    }
    return user instanceof Stmt.Range || Variable.isTarget(code, mention)
        ? View.ELEMENTS
        : View.SLICE;
  }

  private View viewOfAppend(Expr.Call append, Expr.Name mention) {
    if (Spans.indexAt(append.arguments(), mention.start()) > 0) {
      return append.spread() ? View.ELEMENTS : View.SLICE;
    }
    return code.parent(code.parenthesized(append)) instanceof Stmt.Assign assign
            && growth.variable().equals(code.variable(targetOf(assign, append)))
        ? View.ELEMENTS
        : View.CAPACITY;
  }

  private static Expr targetOf(Stmt.Assign assign, Expr value) {
    return assign.targets().get(Math.max(0, Spans.indexAt(assign.values(), value.start())));
  }

  private View viewOfCall(Expr.Call call) {
    Expr function = call.function();
    if (code.isPredeclared(function, "cap")) {
      return View.CAPACITY;
    }
    return code.isPredeclared(function, "len")
            || code.isPredeclared(function, "copy")
            || code.isPredeclared(function, "string")
        ? View.ELEMENTS
        : View.SLICE;
  }

  /** By {@code &}, by slicing an array, or by a method that may have a pointer receiver. */
  private boolean isAddressed(Expr element) {
    Expr outer = code.parenthesized(element);
    Node user = code.parent(outer);
    if (user instanceof Expr.Selector member) {
      return code.semantics().kindOf(member) == TypeKind.FUNCTION || isAddressed(member);
    } else if (user instanceof Expr.Index index && index.start() == outer.start()) {
      return isAddressed(index);
    }
    return user instanceof Expr.Unary unary
        ? unary.operator() == Operator.AND
        : user instanceof Expr.Slice slice && slice.start() == outer.start();
  }

  /** Whether every path to the loop passes a start that is not nil. */
  private boolean startsEmpty(Write start) {
    Stmt statement = start.statement(code);
    Node block = statement == null ? null : code.parent(statement);
    return start.kind() == Write.Kind.SMALL
        && block != null
        && Spans.contains(block, growth.loop().start());
  }
}
