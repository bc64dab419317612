package noalias.query;

import java.util.List;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Node;

/** Whether an expression has the same type, and so an array the same length, in every build. */
public final class PlatformTypes {
  private PlatformTypes() {}

  /** It looks at the names in the expression, and in the declarations of its variables. */
  public static boolean mayHaveOtherType(DeclarationIndex code, Expr expression) {
    for (Expr.Name name : code.namesIn(expression)) {
      Local variable = code.local(name);
      Node declaration = variable == null ? name : code.parent(variable.declaration());
      for (Expr.Name used :
          declaration == null ? List.<Expr.Name>of() : code.namesIn(declaration)) {
        if (variesByBuild(code.facts(), used)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean variesByBuild(Facts facts, Expr.Name name) {
    Symbol symbol = facts.symbolOf(name);
    String path = symbol == null ? "" : symbol.packagePath();
    PackageScope owner = facts.file().owner();
    return path.equals(owner.path())
        ? owner.declaresInOtherBuilds(name.name())
        : path.equals("syscall") || path.startsWith("golang.org/x/sys/");
  }
}
