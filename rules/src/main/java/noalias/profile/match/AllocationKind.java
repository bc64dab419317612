package noalias.profile.match;

import java.util.Locale;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** What some bytes of a profile are. A profile does not say, so this is read from the source. */
public enum AllocationKind {
  /** The arrays of an append, a builder or a buffer, the last of each slice too. */
  GROWTH,
  /** A slice from {@code make} or a literal. */
  MAKE,
  /** A map, when it is made and when it grows. */
  MAP,
  /** A concatenation, or a conversion to or from a string. */
  STRING,
  /** Anything else: {@code &T{}}, {@code new}, a closure, or a value that moves to the heap. */
  OBJECT;

  /** What the node itself allocates. Null if nothing, as far as its form shows. */
  static @Nullable AllocationKind of(Node node, Facts facts) {
    if (node instanceof Expr.Call call) {
      return ofCall(call, facts);
    } else if (node instanceof Expr.Composite literal) {
      return ofNew(facts.structureOf(literal), null);
    } else if (node instanceof Expr.Index index) {
      boolean stored = facts.roleOf(index) == Role.ASSIGNED;
      return stored && facts.structureOf(index.operand()) instanceof Type.MapOf ? MAP : null;
    } else if (node instanceof Expr.Binary sum) {
      return sum.operator() == Operator.ADD && CodeLine.isComputedString(sum, facts)
          ? STRING
          : null;
    } else if (node instanceof Stmt.Update update) {
      return CodeLine.isComputedString(update.target(), facts) ? STRING : null;
    }
    boolean address = node instanceof Expr.Unary unary && unary.operator() == Operator.AND;
    return address || node instanceof Expr.FuncLit ? OBJECT : null;
  }

  private static @Nullable AllocationKind ofCall(Expr.Call call, Facts facts) {
    if (facts.calls(call, Builtin.APPEND)) {
      return GROWTH;
    } else if (facts.calls(call, Builtin.MAKE)) {
      return ofNew(facts.structureOf(call), OBJECT);
    } else if (facts.isType(call.function()) && call.arguments().size() == 1) {
      boolean toString = CodeLine.isComputedString(call, facts);
      boolean fromString = CodeLine.isComputedString(call.arguments().get(0), facts);
      boolean toSlice = facts.structureOf(call) instanceof Type.Slice;
      return (toString && !fromString) || (fromString && toSlice) ? STRING : null;
    }
    return facts.calls(call, Builtin.NEW) ? OBJECT : null;
  }

  private static @Nullable AllocationKind ofNew(Type type, @Nullable AllocationKind otherwise) {
    return type instanceof Type.MapOf ? MAP : type instanceof Type.Slice ? MAKE : otherwise;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
