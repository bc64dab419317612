package noalias.length;

import java.util.HashSet;
import java.util.Set;
import noalias.facts.Facts;
import noalias.inspect.Code;
import noalias.inspect.Nodes;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.Basic;

/** Whether a number that is known here is the same on every platform. */
final class Portability {
  private Portability() {}

  /** It must hang only on constants of this file, and those likewise. */
  static boolean ofConstant(Code code, Expr constant) {
    Set<TopLevel> seen = new HashSet<>();
    for (Expr.Name name : code.namesIn(constant)) {
      boolean local = code.facts().declarationOf(code.facts().symbolOf(name)) != null;
      try {
        if (!local && !isOwnConstant(code.facts(), name.name(), seen)) {
          return false;
        }
      } catch (SyntaxException broken) {
        return false;
      }
    }
    return true;
  }

  /** Of an array, or a constant string, that another build may declare in its own way. */
  static boolean ofLength(Code code, Expr measured) {
    for (Expr.Name name : code.namesIn(measured)) {
      Symbol symbol = code.facts().symbolOf(name);
      if (symbol != null
          && code.facts().declarationOf(symbol) == null
          && code.facts().file().owner().declaresInOtherBuilds(name.name())) {
        return false;
      }
    }
    return true;
  }

  private static boolean isOwnConstant(Facts facts, String name, Set<TopLevel> seen) {
    TopLevel group = facts.file().groupOf(name);
    if (group == null || group.kind() != Decl.Kind.CONST) {
      return false;
    } else if (!seen.add(group)) {
      return true;
    }
    for (Decl.Spec spec : ((Decl.Group) group.parse()).specs()) {
      for (Expr value : ((Decl.ValueSpec) spec).values()) {
        for (Expr.Name used : Nodes.all(Expr.Name.class, value)) {
          if (!isFixedByLanguage(facts.file().lookup(used.name()))
              && !isOwnConstant(facts, used.name(), seen)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static boolean isFixedByLanguage(Symbol symbol) {
    return symbol instanceof Symbol.TypeName name
        ? name.type().get() != Basic.UINT && name.type().get() != Basic.UINTPTR
        : symbol instanceof Symbol.Missing missing && missing.name().equals("iota");
  }
}
