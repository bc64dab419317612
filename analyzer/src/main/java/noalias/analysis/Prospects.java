package noalias.analysis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;

/**
 * Tells from syntax alone whether a declaration can give a finding in the default report, so that
 * the others are never typed. It can if an append is assigned in a loop or may be freed while its
 * array is still in use, or if a loop or a goto may repeat a defer.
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
    } else if (node instanceof Stmt.Return result) {
      found = returnsBoth(result.results());
    } else if (node instanceof Stmt.Select select) {
      appendMatters |= select.cases().size() > 1;
    } else if (node instanceof Stmt.Switch choice) {
      for (int i = 0; i < choice.cases().size() - 1; i++) {
        appendMatters |= choice.cases().get(i).values().isEmpty();
      }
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

  /** Whether a name that is appended to occurs again in a later value. */
  private static boolean returnsBoth(List<Expr> values) {
    Set<String> appended = new HashSet<>();
    for (int i = 0; i < values.size() && values.size() > 1; i++) {
      if (!appended.isEmpty() && mentions(values.get(i), appended)) {
        return true;
      }
      if (values.get(i).unparen() instanceof Expr.Call call
          && call.function().unparen() instanceof Expr.Name function
          && function.name().equals("append")
          && !call.arguments().isEmpty()
          && call.arguments().get(0).unparen() instanceof Expr.Name slice) {
        appended.add(slice.name());
      }
    }
    return false;
  }

  private static boolean mentions(Expr value, Set<String> names) {
    boolean[] found = {false};
    Trees.walk(
        value,
        node -> {
          found[0] |= node instanceof Expr.Name name && names.contains(name.name());
          return !found[0];
        });
    return found[0];
  }
}
