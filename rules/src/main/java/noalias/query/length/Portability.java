package noalias.query.length;

import java.util.HashSet;
import java.util.Set;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.Basic;
import org.jspecify.annotations.Nullable;

/** Whether a number that is known here is the same on every platform. */
final class Portability {
  private final DeclarationIndex code;
  private final Facts facts;

  /** The groups of constants that have been looked at, by where they start in the file. */
  private final Set<Integer> seen = new HashSet<>();

  private Portability(DeclarationIndex code) {
    this.code = code;
    this.facts = code.facts();
  }

  /** It must hang only on constants of this file, and those likewise. */
  static boolean ofConstant(DeclarationIndex code, Expr constant) {
    Portability search = new Portability(code);
    try {
      for (Expr.Name name : code.namesIn(constant)) {
        if (!search.isOwnConstant(name)) {
          return false;
        }
      }
      return true;
    } catch (SyntaxException broken) {
      return false;
    }
  }

  private boolean isOwnConstant(Expr.Name name) {
    Decl.Group group = constantsWith(name);
    if (group == null || !seen.add(group.start())) {
      return group != null;
    }
    for (Decl.Spec spec : group.specs()) {
      for (Expr value : ((Decl.ValueSpec) spec).values()) {
        for (Expr.Name used : Nodes.all(Expr.Name.class, value)) {
          if (!isOwnConstant(used) && !isFixedByLanguage(facts.file().lookup(used.name()))) {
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

  private Decl.@Nullable Group constantsWith(Expr.Name name) {
    Expr.Name local =
        Spans.contains(code.root(), name.start())
            ? facts.declarationOf(facts.symbolOf(name))
            : null;
    if (local != null) {
      return code.parent(local) instanceof Decl.ValueSpec spec
              && code.parent(spec) instanceof Decl.Group group
              && group.kind() == Decl.Kind.CONST
          ? group
          : null;
    }
    TopLevel group = facts.file().groupOf(name.name());
    return group != null && group.kind() == Decl.Kind.CONST ? (Decl.Group) group.parse() : null;
  }
}
