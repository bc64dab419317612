package noalias.rewrite;

import java.util.ArrayList;
import java.util.List;
import noalias.inspect.Code;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.inspect.Write;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Combines the rewrites that remove a slice's blockers. Each strikes off the blockers that it deals
 * with, and there is a proposal only if none is left.
 */
final class Freeing {
  private final Growth growth;
  private final Code code;
  private final List<Cause> blockers;
  private final Rewrite rewrite;

  private Freeing(Growth growth, List<Cause> blockers) {
    this.growth = growth;
    this.code = growth.code();
    this.blockers = blockers;
    this.rewrite = new Rewrite(code);
  }

  static @Nullable Proposal propose(Growth growth) {
    AppendSite first = growth.first();
    boolean both = !first.call().spread();
    List<Cause> blockers = new ArrayList<>();
    for (Cause cause : both ? growth.causes() : growth.repeated().causes()) {
      switch (cause.kind()) {
        case NAMED_RESULT -> {}
        case ALIASED, INLINED_CALL, CLOSURE, LABEL -> blockers.add(cause);
        default -> {
          return null;
        }
      }
    }
    if (!growth.isPointerFree()) {
      return null;
    }
    Freeing freeing = new Freeing(growth, blockers);
    boolean done = growth.variable().isResult() ? freeing.ofResult() : freeing.ofLocal();
    List<AppendSite> freed = both ? List.of(first, growth.repeated()) : List.of(growth.repeated());
    return done && blockers.isEmpty() ? freeing.rewrite.finish(true, freed) : null;
  }

  private boolean ofResult() {
    ResultToLocal local = ResultToLocal.begin(growth, rewrite);
    if (local == null) {
      return false;
    }
    // What comes before goes on using the result itself.
    blockers.removeIf(
        cause -> cause.kind() == CauseKind.ALIASED && cause.start() < growth.nilUntil());
    Stmt start = local.start();
    blockers.removeIf(cause -> cause.start() < start.start());
    if (local.isDeclaredByStart()) {
      return placeDeclaration(growth.firstAllocation(), start, local.firstUse());
    }
    clearLoop(start);
    rewrite.insertBefore(start, local.declaration());
    return true;
  }

  private boolean ofLocal() {
    Write declaration = growth.writes().get(0);
    Stmt start = declaration.statement(code);
    if (start == null) {
      return false;
    }
    int firstUse = StillNil.dropMentions(growth, rewrite, blockers);
    return placeDeclaration(declaration, start, firstUse);
  }

  /** Clears the declaration and the loop, and moves the one down to the other if that helps. */
  private boolean placeDeclaration(Write declaration, Stmt start, int firstUse) {
    List<Stmt> siblings = Nodes.statements(code.parent(start));
    int index = Spans.indexAt(siblings, firstUse);
    if (index < 0) {
      return false;
    }
    Stmt home = siblings.get(index);
    if (declaration.value() instanceof Expr.Call make && declaration.kind() == Write.Kind.SIZED) {
      if (isBlocked(make) && Hoisting.makeOperands(code, rewrite, start, make)) {
        strikeOff(make);
      }
    }
    boolean hoisted = clearLoop(home);
    boolean passed =
        blockers.removeIf(cause -> start.end() <= cause.start() && cause.start() < home.start());
    if (!hoisted && !passed) {
      return true;
    } else if (passed) {
      rewrite.describe("declare it just before line " + code.text().line(home.start()));
    }
    return DeclarationMove.apply(growth, rewrite, declaration, start, home);
  }

  /** Takes inlined calls out of the loop. Returns whether one now comes just before the home. */
  private boolean clearLoop(Stmt home) {
    boolean hoisted = false;
    if (home instanceof Stmt.Range range
        && isBlocked(range.operand())
        && growth.variable().mentionsBetween(range.start(), range.body().start()).isEmpty()) {
      hoisted = Hoisting.rangeOperand(code, rewrite, range) != null;
      if (hoisted) {
        strikeOff(range.operand());
      }
    }
    // A slice that is already sized seldom grows, which is not worth reshaping its loop for.
    if (!blockers.isEmpty() && growth.isOwned()) {
      for (Stmt.Return moved : ErrorAfterLoop.apply(growth, rewrite, blockers)) {
        strikeOff(moved);
      }
    }
    return hoisted;
  }

  private boolean isBlocked(Node node) {
    for (Cause cause : blockers) {
      if (Spans.contains(node, cause.start()) && cause.kind() == CauseKind.INLINED_CALL) {
        return true;
      }
    }
    return false;
  }

  private void strikeOff(Node node) {
    blockers.removeIf(cause -> Spans.contains(node, cause.start()));
  }
}
