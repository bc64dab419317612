package noalias.query;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import noalias.resolve.Builtin;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;

/** What the shape of a declaration's tree leaves possible for its appends and defers. */
public final class SiteShapes {
  /** What holds for the code inside a node. */
  private record Around(boolean loop, boolean assignmentInLoop, boolean laterUse) {}

  /** The last names of what is given a {@code make} with a length. */
  private final Set<String> madeWithLength = new HashSet<>(0);

  private boolean appendsAfterLength;
  private int appends;
  private boolean spreads;
  private boolean assignsAppendInLoop;
  private boolean mayFreeInUse;
  private boolean defersInLoop;

  public SiteShapes(Decl declaration) {
    visit(declaration, new Around(false, false, false));
  }

  /** False if no append can free an array that is still in use. */
  public boolean mayFreeInUse() {
    return mayFreeInUse;
  }

  /** False if it has no {@link AppendedSlice}. */
  public boolean mayGrowASlice() {
    return assignsAppendInLoop || (spreads && appends > 1);
  }

  /** False if no slice is made with a length and then appended to. */
  public boolean mayAppendAfterLength() {
    return appendsAfterLength;
  }

  public boolean defersInLoop() {
    return defersInLoop;
  }

  private void visit(Node node, Around around) {
    if (node instanceof Expr.Name || node instanceof Expr.Literal) {
      return;
    } else if (node instanceof Expr.Call call && Builtin.APPEND.mayBeCalledBy(call)) {
      appends++;
      appendsAfterLength |= madeWithLength.contains(Nodes.lastName(call.arguments().get(0)));
      spreads |= call.spread();
      assignsAppendInLoop |= around.assignmentInLoop;
      mayFreeInUse |= around.laterUse;
    } else if (node instanceof Stmt.Return result) {
      mayFreeInUse |= returnsBoth(result.results());
    } else if (node instanceof Stmt.Defer) {
      defersInLoop |= around.loop;
    }
    forEachAssignment(node, this::noteMake);
    Around inside = node instanceof Stmt statement ? inside(statement, around) : around;
    Trees.forEachChild(node, child -> visit(child, inside));
  }

  private void noteMake(Expr target, Expr value) {
    if (value instanceof Expr.Call call
        && Builtin.MAKE.mayBeCalledBy(call)
        && call.arguments().size() > 1
        && call.arguments().get(1).getClass() == Nodes.last(call.arguments()).getClass()) {
      madeWithLength.add(Nodes.lastName(target));
    }
  }

  /** Gives each target and its value, if the node assigns, declares or is a keyed element. */
  static void forEachAssignment(Node node, BiConsumer<Expr, Expr> action) {
    if (node instanceof Stmt.Assign assign) {
      forEachPair(assign.targets(), assign.values(), action);
    } else if (node instanceof Decl.ValueSpec spec) {
      forEachPair(spec.names(), spec.values(), action);
    } else if (node instanceof Expr.KeyValue pair) {
      action.accept(pair.key(), pair.value().unparen());
    }
  }

  private static void forEachPair(
      List<? extends Expr> targets, List<Expr> values, BiConsumer<Expr, Expr> action) {
    for (int i = 0; i < Math.min(targets.size(), values.size()); i++) {
      action.accept(targets.get(i), values.get(i).unparen());
    }
  }

  private static Around inside(Stmt statement, Around around) {
    return new Around(
        around.loop || statement instanceof Stmt.For || statement instanceof Stmt.Range,
        around.assignmentInLoop || (around.loop && statement instanceof Stmt.Assign),
        around.laterUse || runsOutOfOrder(statement));
  }

  /** Whether a part of the statement may run before a part that the compiler reads earlier. */
  private static boolean runsOutOfOrder(Stmt statement) {
    if (statement instanceof Stmt.Switch choice) {
      List<Stmt.Case> cases = choice.cases();
      return IntStream.range(0, cases.size() - 1).anyMatch(i -> cases.get(i).values().isEmpty());
    }
    return (statement instanceof Stmt.Assign assign && assign.targets().size() > 1)
        || (statement instanceof Stmt.Select select && select.cases().size() > 1);
  }

  /** Whether a name that is appended to occurs again in a later value. */
  private static boolean returnsBoth(List<Expr> values) {
    Set<String> appended = new HashSet<>();
    for (Expr value : values) {
      if (!appended.isEmpty()
          && Nodes.all(Expr.Name.class, value).stream()
              .anyMatch(name -> appended.contains(name.name()))) {
        return true;
      }
      if (value.unparen() instanceof Expr.Call call
          && Builtin.APPEND.mayBeCalledBy(call)
          && call.arguments().get(0).unparen() instanceof Expr.Name slice) {
        appended.add(slice.name());
      }
    }
    return false;
  }
}
