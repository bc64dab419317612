package noalias.analysis;

import java.util.function.Consumer;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;

/**
 * Tells from syntax alone whether a declaration can give a finding in the default report, so that
 * the others are never typed. It can if an append is assigned in a loop or is part of a multiple
 * assignment, or if a loop or a goto may repeat a defer.
 */
final class Prospects implements Consumer<Node> {
  private boolean inLoop;
  private boolean appendMatters;
  private boolean hasDefer;
  private boolean hasGoto;
  private boolean found;

  private Prospects() {}

  static boolean anyIn(TopLevel outline) {
    if (outline.siteWords() != TopLevel.SiteWords.ANY) {
      return false;
    }
    Prospects prospects = new Prospects();
    prospects.accept(outline);
    return prospects.found || (prospects.hasDefer && prospects.hasGoto);
  }

  @Override
  public void accept(Node node) {
    if (found) {
      return;
    }
    if (node instanceof Expr.Name name) {
      found = appendMatters && name.name().equals("append");
      return;
    }
    boolean wasInLoop = inLoop;
    boolean appendMattered = appendMatters;
    if (node instanceof Stmt.Assign assign) {
      appendMatters |= assign.targets().size() > 1 || (inLoop && !assign.define());
    } else if (node instanceof Stmt.For || node instanceof Stmt.Range) {
      inLoop = true;
    } else if (node instanceof Stmt.Defer) {
      hasDefer = true;
      found = inLoop;
    } else if (node instanceof Stmt.Branch branch) {
      hasGoto |= branch.kind() == Stmt.BranchKind.GOTO;
    }
    Trees.forEachChild(node, this);
    inLoop = wasInLoop;
    appendMatters = appendMattered;
  }
}
