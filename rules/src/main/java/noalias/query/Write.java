package noalias.query;

import java.math.BigInteger;
import java.util.List;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.AppendSite;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * A declaration of a slice, or an assignment to it.
 *
 * @param value without parentheses; absent for a zero value and for one of several results
 */
public record Write(DeclarationIndex code, Expr target, Kind kind, @Nullable Expr value) {
  /** A constant capacity up to this is a guess that the slice may outgrow, not a size. */
  private static final int SMALL_CAPACITY = 64;

  public enum Kind {
    NIL,
    LITERAL,
    /** A {@code make} with small constant sizes. */
    SMALL,
    /** Any other {@code make}. */
    SIZED,
    /** {@code s = append(s, ...)}. */
    APPEND,
    /** An array that may be someone else's, or a reslice. */
    FOREIGN
  }

  public static Write of(DeclarationIndex code, Expr target) {
    Expr value = valueOf(code, target);
    if (value != null) {
      return of(code, target, value);
    }
    Local local = code.local(target);
    boolean zero =
        code.parent(target) instanceof Decl.ValueSpec spec
            ? spec.values().isEmpty()
            : local != null && local.isResult() && Nodes.same(target, local.declaration());
    return new Write(code, target, zero ? Kind.NIL : Kind.FOREIGN, null);
  }

  /** The target may also be the key of a field in a struct literal. */
  public static Write of(DeclarationIndex code, Expr target, Expr value) {
    return new Write(code, target, kindOf(code, target, value), value);
  }

  /** The expression that is assigned to a target, if it has one to itself. */
  public static @Nullable Expr valueOf(DeclarationIndex code, Expr target) {
    Node user = code.user(target);
    if (user instanceof Decl.ValueSpec spec) {
      return paired(spec.names(), spec.values(), target);
    }
    return user instanceof Stmt.Assign assign
        ? paired(assign.targets(), assign.values(), target)
        : null;
  }

  /** What a value is assigned to or declared as, if it has a target to itself. */
  public static @Nullable Expr targetOf(DeclarationIndex code, Expr value) {
    Node user = code.user(value);
    if (user instanceof Decl.ValueSpec spec) {
      return paired(spec.values(), spec.names(), value);
    }
    return user instanceof Stmt.Assign assign
        ? paired(assign.values(), assign.targets(), value)
        : null;
  }

  private static @Nullable Expr paired(
      List<? extends Expr> side, List<? extends Expr> other, Expr one) {
    int index = Spans.indexAt(side, one.start());
    return index >= 0 && side.size() == other.size() ? other.get(index).unparen() : null;
  }

  private static Kind kindOf(DeclarationIndex code, Expr target, Expr value) {
    Facts facts = code.facts();
    if (value instanceof Expr.Composite) {
      return Kind.LITERAL;
    } else if (facts.isNil(value)) {
      return Kind.NIL;
    }
    if (!(value instanceof Expr.Call call) || call.arguments().isEmpty()) {
      return Kind.FOREIGN;
    }
    Expr first = call.arguments().get(0);
    if (facts.calls(call, Builtin.APPEND)) {
      return code.identity(first).equals(code.identity(target)) ? Kind.APPEND : Kind.FOREIGN;
    } else if (facts.calls(call, Builtin.MAKE) && call.arguments().size() > 1) {
      BigInteger capacity = facts.integerOf(Nodes.last(call.arguments()));
      boolean small =
          capacity != null
              && !isMeasured(call)
              && capacity.compareTo(BigInteger.valueOf(SMALL_CAPACITY)) <= 0;
      return small ? Kind.SMALL : Kind.SIZED;
    }
    return facts.isNil(first) && facts.isType(call.function()) ? Kind.NIL : Kind.FOREIGN;
  }

  /** Whether a {@code make} is sized by a call such as {@code len}, even one that is constant. */
  static boolean isMeasured(Expr.Call make) {
    return !Nodes.all(Expr.Call.class, Nodes.last(make.arguments())).isEmpty();
  }

  /** The call, if the value is a {@code make}. */
  public Expr.@Nullable Call make() {
    return (kind == Kind.SMALL || kind == Kind.SIZED) && value instanceof Expr.Call call
        ? call
        : null;
  }

  /** Whether it gives the slice neither elements nor room. */
  public boolean isEmpty() {
    Expr.Call make = make();
    if (make != null) {
      return BigInteger.ZERO.equals(code.facts().integerOf(Nodes.last(make.arguments())));
    }
    return kind == Kind.NIL
        || (value instanceof Expr.Composite literal && literal.elements().isEmpty());
  }

  /** Whether it is {@code s = slices.Grow(s, n)}. */
  public boolean growsItself() {
    FuncSymbol callee = value instanceof Expr.Call call ? code.facts().calleeOf(call) : null;
    return callee != null
        && callee.isSlicesGrow()
        && value instanceof Expr.Call grow
        && !grow.arguments().isEmpty()
        && code.identity(grow.arguments().get(0)).equals(code.identity(target));
  }

  /** Whether it lowers the capacity, as {@code q = q[1:]} and {@code s = append(s[:n:n], x)} do. */
  public boolean cutsRoom() {
    Expr kept =
        value instanceof Expr.Call call
                && code.facts().calls(call, Builtin.APPEND)
                && !call.arguments().isEmpty()
            ? call.arguments().get(0).unparen()
            : value;
    return kept instanceof Expr.Slice part
        && (part.max() != null
            || (part.low() != null
                && part.high() == null
                && !BigInteger.ZERO.equals(code.facts().integerOf(part.low()))));
  }

  /** The slice type that a literal, a {@code make} or a conversion of nil spells. */
  public @Nullable Expr spelledType() {
    if (value instanceof Expr.Composite literal) {
      return literal.type();
    } else if (!(value instanceof Expr.Call call) || kind == Kind.APPEND || kind == Kind.FOREIGN) {
      return null;
    } else {
      return (kind == Kind.NIL ? call.function() : call.arguments().get(0)).unparen();
    }
  }

  public @Nullable AppendSite site() {
    return kind == Kind.APPEND && value != null ? code.appendSite(value) : null;
  }

  /** The statement that makes this write, if it stands in a block or a clause. */
  public @Nullable Stmt statement() {
    Node user = code.user(target);
    Stmt listed = code.listed(target);
    boolean declares = user instanceof Decl.ValueSpec && listed instanceof Stmt.Declaration;
    return declares || (user instanceof Stmt.Assign && Nodes.same(user, listed)) ? listed : null;
  }
}
