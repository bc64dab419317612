package noalias.query.lifetime;

import java.util.LinkedHashSet;
import java.util.Set;
import noalias.query.DeclarationIndex;
import noalias.query.EarlyReturns;
import noalias.query.Nodes;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.types.Basic;
import noalias.types.Components;
import noalias.types.Identity;
import noalias.types.Interface;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/** The variables through which a resource can be reached: by a reference, or by its name. */
final class Holders {
  private static final int DEEPEST_TYPE = 4;

  private final DeclarationIndex code;
  private final Set<Local> first;
  private final Set<Local> all;

  Holders(DeclarationIndex code, Set<Local> first) {
    this.code = code;
    this.first = first;
    this.all = new LinkedHashSet<>(first);
  }

  Set<Local> variables() {
    return all;
  }

  /** Whether a value of this type, worked out from this expression, may lead to the resource. */
  boolean flowInto(Type type, Expr value) {
    if (EarlyReturns.isError(type) || !areNamedIn(value)) {
      return false;
    }
    return mayRefer(type, 0) || (mayBeName(type, 0) && spellsName(value));
  }

  boolean flowInto(Expr value) {
    return flowInto(code.facts().typeOf(value), value);
  }

  boolean areNamedIn(Expr value) {
    return code.namesIn(value).stream().anyMatch(name -> all.contains(code.local(name)));
  }

  /** A path that is released, or what the resource says of itself, such as {@code server.URL}. */
  private boolean spellsName(Expr value) {
    for (Expr part : Nodes.all(Expr.class, value)) {
      Type type = code.facts().typeOf(part);
      Local root = type.structure() instanceof Basic ? code.local(rootOf(part)) : null;
      if (root != null && (part instanceof Expr.Name ? all : first).contains(root)) {
        return true;
      }
    }
    return false;
  }

  private boolean mayRefer(Type type, int depth) {
    Type structure = type.underlying();
    if (structure instanceof Basic) {
      return false;
    }
    return depth == DEEPEST_TYPE
        || structure instanceof Interface
        || structure instanceof Type.Signature
        || structure instanceof Type.Chan
        || structure instanceof TypeParam
        || structure instanceof Unresolved
        || all.stream().anyMatch(holder -> Identity.identical(holder.type(), type))
        || Components.of(structure).stream().anyMatch(part -> mayRefer(part, depth + 1));
  }

  /** Bytes are what was read from the resource. */
  private static boolean mayBeName(Type type, int depth) {
    Type structure = type.underlying();
    return structure instanceof Basic basic
        ? basic.isString() || (basic.isInteger() && basic != Basic.UINT8)
        : depth < DEEPEST_TYPE
            && Components.of(structure).stream().anyMatch(part -> mayBeName(part, depth + 1));
  }

  static boolean isNumber(Type type) {
    return type.structure() instanceof Basic basic && !basic.isString();
  }

  /** What a chain of fields, elements and getters starts from. */
  static Expr rootOf(Expr expression) {
    Expr bare = expression.unparen();
    if (bare instanceof Expr.Selector field) {
      return rootOf(field.operand());
    } else if (bare instanceof Expr.Index element) {
      return rootOf(element.operand());
    } else if (bare instanceof Expr.Unary pointer) {
      return rootOf(pointer.operand());
    } else if (bare instanceof Expr.TypeAssertion assertion) {
      return rootOf(assertion.operand());
    }
    return bare instanceof Expr.Call call && call.arguments().isEmpty()
        ? rootOf(call.function())
        : bare;
  }
}
