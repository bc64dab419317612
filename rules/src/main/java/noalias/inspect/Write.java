package noalias.inspect;

import java.math.BigInteger;
import java.util.List;
import noalias.site.AppendSite;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * A declaration of a slice variable, or an assignment to it.
 *
 * @param value without parentheses; absent for a zero value and for one of several results
 */
public record Write(Expr.Name target, Kind kind, @Nullable Expr value) {
  /** A constant capacity up to this is a guess that the slice may outgrow, not a size. */
  private static final int SMALL_CAPACITY = 64;

  public enum Kind {
    NIL,
    /** A literal, or a {@code make} with small constant sizes. */
    SMALL,
    /** Any other {@code make}. */
    SIZED,
    /** {@code s = append(s, ...)}. */
    APPEND,
    /** An array that may be someone else's, or a reslice. */
    FOREIGN
  }

  public static Write of(Code code, Variable variable, Expr.Name target) {
    Expr outer = code.parenthesized(target);
    Node parent = code.parent(outer);
    Expr value = null;
    if (parent instanceof Decl.ValueSpec spec) {
      if (spec.values().isEmpty()) {
        return new Write(target, Kind.NIL, null);
      }
      value = paired(spec.names(), spec.values(), outer);
    } else if (parent instanceof Stmt.Assign assign) {
      value = paired(assign.targets(), assign.values(), outer);
    } else if (variable.isResult() && Nodes.same(target, variable.declaration())) {
      return new Write(target, Kind.NIL, null);
    }
    return new Write(target, value == null ? Kind.FOREIGN : kindOf(code, variable, value), value);
  }

  private static @Nullable Expr paired(List<? extends Expr> targets, List<Expr> values, Expr one) {
    return targets.size() == values.size()
        ? values.get(Spans.indexAt(targets, one.start())).unparen()
        : null;
  }

  private static Kind kindOf(Code code, Variable variable, Expr value) {
    if (value instanceof Expr.Composite) {
      return Kind.SMALL;
    } else if (code.isPredeclared(value, "nil")) {
      return Kind.NIL;
    }
    if (!(value instanceof Expr.Call call) || call.arguments().isEmpty()) {
      return Kind.FOREIGN;
    }
    Expr first = call.arguments().get(0);
    if (code.appendSite(call) != null) {
      return variable.equals(code.variable(first)) ? Kind.APPEND : Kind.FOREIGN;
    } else if (code.isPredeclared(call.function(), "make")) {
      long capacity = size(code, call, call.arguments().size() - 1);
      return 0 <= capacity && capacity <= SMALL_CAPACITY ? Kind.SMALL : Kind.SIZED;
    }
    boolean typedNil = code.isPredeclared(first, "nil") && code.semantics().isType(call.function());
    return typedNil ? Kind.NIL : Kind.FOREIGN;
  }

  private static long size(Code code, Expr.Call make, int argument) {
    if (argument < 1 || argument >= make.arguments().size()) {
      return -1;
    }
    BigInteger size = code.semantics().integerConstant(make.arguments().get(argument));
    return size == null || size.bitLength() > 31 ? -1 : size.longValue();
  }

  /** The length of a nil or small value, or -1 if it is not plain to see. */
  public long length(Code code) {
    if (value instanceof Expr.Composite literal) {
      return literalLength(literal);
    }
    return kind != Kind.NIL && value instanceof Expr.Call make ? size(code, make, 1) : 0;
  }

  static long literalLength(Expr.Composite literal) {
    for (Expr element : literal.elements()) {
      if (element instanceof Expr.KeyValue) {
        return -1;
      }
    }
    return literal.elements().size();
  }

  /** The capacity of a nil or small value. */
  public long capacity(Code code) {
    return kind != Kind.NIL && value instanceof Expr.Call make
        ? size(code, make, make.arguments().size() - 1)
        : length(code);
  }

  /** The slice type that a literal, a {@code make} or a conversion of nil spells. */
  @Nullable Expr spelledType() {
    if (value instanceof Expr.Composite literal) {
      return literal.type();
    } else if (!(value instanceof Expr.Call call) || kind == Kind.APPEND || kind == Kind.FOREIGN) {
      return null;
    } else {
      return (kind == Kind.NIL ? call.function() : call.arguments().get(0)).unparen();
    }
  }

  public @Nullable AppendSite site(Code code) {
    return kind == Kind.APPEND && value != null ? code.appendSite(value) : null;
  }

  /** The statement that makes this write, if it stands in a block or a clause. */
  public @Nullable Stmt statement(Code code) {
    Node node = target;
    while (node != null && !(node instanceof Stmt) && !(node instanceof Expr.FuncType)) {
      node = code.parent(node);
    }
    return (node instanceof Stmt.Assign || node instanceof Stmt.Declaration)
            && Spans.indexAt(Nodes.statements(code.parent(node)), node.start()) >= 0
        ? (Stmt) node
        : null;
  }
}
