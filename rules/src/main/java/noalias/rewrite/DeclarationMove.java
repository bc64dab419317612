package noalias.rewrite;

import java.util.ArrayList;
import java.util.List;
import noalias.inspect.Code;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.inspect.Write;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;

/** Moves a slice's declaration down its block. The compiler only looks at what follows it. */
final class DeclarationMove {
  private DeclarationMove() {}

  /** Returns false if the declaration would mean something else just before the home. */
  static boolean apply(Growth growth, Rewrite rewrite, Write write, Stmt start, Stmt home) {
    Code code = growth.code();
    Expr type = growth.type();
    Expr value = write.kind() == Write.Kind.NIL ? null : write.value();
    int changesEnd = home instanceof Stmt.Range range ? range.body().start() : home.start();
    if (type == null
        || !Purity.meansTheSameAt(code, type, home.start())
        || (value != null
            && !(Purity.isStable(code, value, start.start(), changesEnd)
                && Purity.meansTheSameAt(code, value, home.start())))) {
      return false;
    } else if (isAlone(start)) {
      rewrite.move(start, home);
      return true;
    }
    return value == null && split(growth, rewrite, write, type, home);
  }

  /** Whether the statement declares or assigns one variable. */
  static boolean isAlone(Stmt statement) {
    if (statement instanceof Stmt.Declaration declaration) {
      List<Decl.Spec> specs = declaration.group().specs();
      return specs.size() == 1
          && specs.get(0) instanceof Decl.ValueSpec spec
          && spec.names().size() == 1;
    }
    return statement instanceof Stmt.Assign assign && assign.targets().size() == 1;
  }

  /** Takes a nil slice out of {@code var a, b []T} or out of a group. */
  private static boolean split(Growth growth, Rewrite rewrite, Write write, Expr type, Stmt home) {
    Code code = growth.code();
    Node parent = code.parent(write.target());
    if (!(parent instanceof Decl.ValueSpec spec) || !rewrite.isPlain(spec)) {
      return false;
    }
    List<String> others = new ArrayList<>();
    for (Expr.Name name : spec.names()) {
      if (!Nodes.same(name, write.target())) {
        others.add(name.name());
      }
    }
    String comment =
        others.isEmpty() ? rewrite.source(spec.end(), rewrite.endWithComment(spec)) : "";
    rewrite.insertBefore(home, "var " + write.target().name() + " " + code.source(type) + comment);
    return (others.isEmpty() || spec.values().isEmpty())
        && VarGroups.replace(code, rewrite, spec, String.join(", ", others), code.source(type));
  }
}
