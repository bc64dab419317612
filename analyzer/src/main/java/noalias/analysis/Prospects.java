package noalias.analysis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import noalias.resolve.Builtin;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;

/**
 * Tells whether a declaration can give a finding in the default report, so that the others get no
 * verdicts. By its syntax it can if an append may be freed while its array is still in use, or if a
 * loop or a goto may repeat a defer. If it only appends in a loop or after a spread, a screen
 * decides.
 */
public final class Prospects implements Consumer<Node> {
  private final List<Expr.Call> appends = new ArrayList<>();
  private final Set<String> spreadOnto = new HashSet<>(0);
  private boolean inLoop;
  private boolean inLoopAssignment;
  private boolean mayBeInUse;
  private boolean grows;
  private boolean hasDefer;
  private boolean hasGoto;
  private boolean declaresTypes;
  private boolean found;

  Prospects(Decl declaration) {
    accept(declaration);
  }

  /** False if no append of the declaration can free an array that is still in use. */
  public static boolean mayFreeInUse(Decl declaration) {
    return new Prospects(declaration).found;
  }

  /** Whether its syntax alone calls for verdicts. */
  boolean areCertain() {
    return found || (hasDefer && hasGoto);
  }

  /** Whether it has types or constants of its own. */
  boolean declaresTypes() {
    return declaresTypes;
  }

  boolean growsASlice() {
    return grows;
  }

  /** Every call of the name {@code append}, in source order, unless they {@link #areCertain}. */
  List<Expr.Call> appends() {
    return appends;
  }

  @Override
  public void accept(Node node) {
    if (found || node instanceof Expr.Name) {
      return;
    }
    boolean wasInLoop = inLoop;
    boolean wasInLoopAssignment = inLoopAssignment;
    boolean mightBeInUse = mayBeInUse;
    if (node instanceof Expr.Call call && isAppend(call)) {
      appends.add(call);
      found = mayBeInUse;
      grows |= inLoopAssignment || followsSpread(call);
    } else if (node instanceof Stmt.Assign assign) {
      mayBeInUse |= assign.targets().size() > 1;
      inLoopAssignment |= inLoop && !assign.define();
    } else if (node instanceof Stmt.Return result) {
      found = returnsBoth(result.results());
    } else if (node instanceof Stmt.Select select) {
      mayBeInUse |= select.cases().size() > 1;
    } else if (node instanceof Stmt.Switch choice) {
      for (int i = 0; i < choice.cases().size() - 1; i++) {
        mayBeInUse |= choice.cases().get(i).values().isEmpty();
      }
    } else if (node instanceof Stmt.For || node instanceof Stmt.Range) {
      inLoop = true;
    } else if (node instanceof Decl.Group group) {
      declaresTypes |= group.kind() != Decl.Kind.VAR;
    } else if (node instanceof Stmt.Defer) {
      hasDefer = true;
      found = inLoop;
    } else if (node instanceof Stmt.Branch branch) {
      hasGoto |= branch.kind() == Stmt.BranchKind.GOTO;
    }
    Trees.forEachChild(node, this);
    inLoop = wasInLoop;
    inLoopAssignment = wasInLoopAssignment;
    mayBeInUse = mightBeInUse;
  }

  /** Whether an earlier append has spread a slice onto the same name. */
  private boolean followsSpread(Expr.Call append) {
    if (!(append.arguments().get(0) instanceof Expr.Name slice)) {
      return false;
    }
    boolean follows = spreadOnto.contains(slice.name());
    if (append.spread()) {
      spreadOnto.add(slice.name());
    }
    return follows;
  }

  private static boolean isAppend(Expr.Call call) {
    return call.function().unparen() instanceof Expr.Name function
        && function.name().equals(Builtin.APPEND.spelling())
        && !call.arguments().isEmpty();
  }

  /** Whether a name that is appended to occurs again in a later value. */
  private static boolean returnsBoth(List<Expr> values) {
    Set<String> appended = new HashSet<>();
    for (int i = 0; i < values.size() && values.size() > 1; i++) {
      if (!appended.isEmpty() && mentions(values.get(i), appended)) {
        return true;
      }
      if (values.get(i).unparen() instanceof Expr.Call call
          && isAppend(call)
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
