package noalias.query.flow;

import noalias.query.DeclarationIndex;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** What holds a slice: a variable, a field, or the elements of a container. */
public sealed interface SliceHolder {
  /** A local variable, a parameter or a named result. */
  record Variable(DeclarationIndex code, Local local) implements SliceHolder {}

  /** A field of every value of a struct type. */
  record StructField(Named.Declaration type, String name) implements SliceHolder {}

  record PackageVariable(String packagePath, String name) implements SliceHolder {}

  /** The slices in a map or in another slice. */
  record Elements(SliceHolder container) implements SliceHolder {}

  /** Anything else. It stands only for the expression at that offset. */
  record Unnamed(DeclarationIndex code, int offset) implements SliceHolder {}

  /** The expression whose array an operand shares: {@code s} in {@code append(s[:0], x)}. */
  static Expr root(Expr operand, Facts facts) {
    Expr bare = operand.unparen();
    if (bare instanceof Expr.Slice part && part.max() == null) {
      return root(part.operand(), facts);
    } else if (bare instanceof Expr.Unary unary && unary.operator() != Operator.RECEIVE) {
      return root(unary.operand(), facts);
    } else if (bare instanceof Expr.Call call
        && !call.arguments().isEmpty()
        && (facts.calls(call, Builtin.APPEND) || facts.isType(call.function()))) {
      return root(call.arguments().get(0), facts);
    }
    return bare;
  }

  /** Null if the operand's {@link #root} names no variable, field or element. */
  static @Nullable SliceHolder of(DeclarationIndex code, Expr operand) {
    Expr slice = root(operand, code.facts());
    Local local = code.local(slice);
    if (local != null) {
      return new Variable(code, local);
    } else if (code.facts().symbolOf(slice) instanceof Symbol.Global global) {
      return new PackageVariable(global.packagePath(), global.name());
    } else if (slice instanceof Expr.Index index) {
      SliceHolder container = of(code, index.operand());
      return new Elements(container != null ? container : new Unnamed(code, code.root().start()));
    }
    return slice instanceof Expr.Selector selector ? fieldOf(code, selector) : null;
  }

  private static @Nullable SliceHolder fieldOf(DeclarationIndex code, Expr.Selector selector) {
    MemberLookup member = code.facts().memberOf(selector);
    if (member == null || member.kind() != MemberLookup.Kind.FIELD) {
      return null;
    }
    int steps = member.path().size();
    Type owner =
        steps > 1
            ? member.path().get(steps - 2).field().type()
            : code.facts().typeOf(selector.operand());
    return MemberLookup.pointee(owner) instanceof Named named
        ? new StructField(named.declaration(), selector.member().name())
        : new Elements(new Unnamed(code, code.root().start()));
  }

  /** Whether the operand's array is the one that this holds. */
  default boolean holds(DeclarationIndex code, Expr operand) {
    return equals(of(code, operand));
  }
}
