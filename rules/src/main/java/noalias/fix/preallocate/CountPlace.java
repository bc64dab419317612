package noalias.fix.preallocate;

import java.util.List;
import noalias.fix.rewrite.AttachedComments;
import noalias.fix.rewrite.Rewrite;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.length.Completion;
import noalias.query.length.Factor;
import noalias.query.length.FinalSize;
import noalias.query.length.PathConditions;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/**
 * Brings a count and the making of its slice or map together: the one moves up, or the other down.
 */
final class CountPlace {
  private CountPlace() {}

  /**
   * The count moves up only across code that surely runs to its end, and leaves the count alone.
   *
   * @param isMake whether the statement's value is a {@code make}, and not a literal
   */
  static boolean isKnownAt(DeclarationIndex code, FinalSize size, Stmt statement, boolean isMake) {
    if (size.staysAtLoop()) {
      return false;
    }
    Stmt home = size.home();
    List<Stmt> passed =
        Spans.between(Nodes.statements(code.parent(home)), statement.end(), home.start());
    boolean startsQuietly = Completion.firstObstacle(code, List.of(statement)) == null;
    // Nobody can tell whether a panic came before or after some plain declarations.
    boolean unseen =
        startsQuietly
            && onlyMakes(code, statement)
            && passed.stream().allMatch(each -> onlyDeclares(code, each));
    PathConditions certain = new PathConditions(code, statement);
    for (Factor factor : size.count().leaves()) {
      Expr operand = factor.operand();
      if (operand.start() >= statement.end()
          && (!Purity.meansTheSameAt(code, operand, statement.start())
              || Interference.between(code, operand, statement.start(), home.start())
                  != Interference.Change.NONE
              || (!unseen && certain.mayPanic(operand)))) {
        return false;
      }
    }
    // What a literal calls for its elements may panic, which only a length may pay for.
    return (startsQuietly || size.count().isOfLengths() || isMake)
        && passed.stream()
            .allMatch(
                each ->
                    each instanceof Stmt.Assign
                        || each instanceof Stmt.Declaration
                        || each instanceof Stmt.Update)
        && Completion.firstObstacle(code, passed) == null;
  }

  private static boolean onlyDeclares(DeclarationIndex code, Stmt statement) {
    boolean declares =
        statement instanceof Stmt.Declaration
            || (statement instanceof Stmt.Assign assign
                && assign.define()
                && assign.targets().size() == 1);
    return declares && onlyMakes(code, statement);
  }

  private static boolean onlyMakes(DeclarationIndex code, Stmt statement) {
    Facts facts = code.facts();
    return !(statement instanceof Stmt.Assign assign && assign.targets().size() > 1)
        && Nodes.own(Expr.Call.class, statement).stream()
            .allMatch(
                call ->
                    facts.calls(call, Builtin.MAKE)
                        || facts.calls(call, Builtin.LEN)
                        || facts.isType(call.function()));
  }

  /** Whether it would at least compile there, and is not plainly assigned on the way. */
  static boolean isInScopeAt(DeclarationIndex code, FinalSize size, Stmt statement) {
    for (Factor factor : size.count().leaves()) {
      if (!Purity.meansTheSameAt(code, factor.operand(), statement.start())
          || Interference.seesChange(
              code, factor.operand(), statement.start(), size.home().start())) {
        return false;
      }
    }
    return !size.staysAtLoop();
  }

  /** Whether its comments let a declaration move down to the loop. */
  static boolean mayMove(
      DeclarationIndex code, Rewrite rewrite, Stmt declaration, String variable, Stmt home) {
    AttachedComments comments = rewrite.comments();
    // A comment that heads the paragraph can head the count's new statements just as well.
    return comments.mayMove(declaration, variable)
        || (code.text().line(home.start()) == code.text().line(declaration.start()) + 1
            && comments.endWithComment(declaration) == declaration.end()
            && !AttachedComments.isDirective(comments.around(declaration)));
  }

  static void move(Rewrite rewrite, Stmt declaration, String variable, Stmt home) {
    if (rewrite.comments().mayMove(declaration, variable)) {
      rewrite.move(declaration, home);
    } else {
      String moved = rewrite.source(declaration);
      rewrite.remove(declaration.start(), declaration.end());
      rewrite.insertBefore(home, moved);
    }
  }
}
