package noalias.query;

import java.util.List;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.syntax.SyntaxException;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/** Package variables that keep the value that they are declared with, such as {@code io.EOF}. */
final class Sentinels {
  private Sentinels() {}

  /** Null if it is declared without a value, or if its own package may assign to it. */
  static @Nullable Place valueOf(DeclarationIndex code, Symbol.Global variable) {
    PackageScope owner = new WorkspaceCode(code).packageOf(variable.packagePath(), code);
    Mention group = owner == null ? null : owner.groupOf(variable.name());
    try {
      if (owner == null
          || group == null
          || group.file().variesByBuild(null, variable.name())
          || Mentions.of(variable.name(), owner).stream()
              .anyMatch(mention -> mayAssign(mention, variable.name()))) {
        return null;
      }
      DeclarationIndex declaration = WorkspaceCode.index(group.file(), group.outline());
      return declaration.names(variable.name()).stream()
          .map(name -> Write.valueOf(declaration, name))
          .filter(value -> value != null)
          .map(value -> new Place(declaration, value))
          .findFirst()
          .orElse(null);
    } catch (SyntaxException | LimitException unreadable) {
      return null;
    }
  }

  /** The tree is enough, since a local of the same name only errs on the safe side. */
  private static boolean mayAssign(Mention mention, String name) {
    return Nodes.all(Node.class, mention.outline().parse()).stream()
        .flatMap(node -> targetsOf(node).stream())
        .anyMatch(target -> target.unparen() instanceof Expr.Name word && word.name().equals(name));
  }

  private static List<Expr> targetsOf(Node node) {
    if (node instanceof Stmt.Assign assign) {
      return assign.targets();
    } else if (node instanceof Stmt.Range range) {
      return range.targets();
    }
    return node instanceof Expr.Unary address && address.operator() == Operator.AND
        ? List.of(address.operand())
        : List.of();
  }
}
