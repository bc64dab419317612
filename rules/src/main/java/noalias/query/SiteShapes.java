package noalias.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import noalias.resolve.Builtin;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;

/** What the shape of a declaration's tree leaves possible for its appends, maps and defers. */
public final class SiteShapes {
  /**
   * What holds for the code inside a node.
   *
   * @param key the name of the innermost loop's key or counter, or empty
   */
  private record Around(boolean loop, String key, boolean assignmentInLoop, boolean laterUse) {}

  /** The last names of what is given a {@code make} with a length. */
  private final Set<String> madeWithLength = new HashSet<>(0);

  /** The same for an empty literal, or a {@code make} without a size. */
  private final Set<String> madeEmpty = new HashSet<>(0);

  private final List<Expr> filledMaps = new ArrayList<>(0);
  private final Consumer<Node> visitor = this::visit;
  private Around around = new Around(false, "", false, false);
  private boolean appendsAfterLength;
  private int appends;
  private boolean spreads;
  private boolean assignsAppendInLoop;
  private boolean mayFreeInUse;
  private boolean defersInLoop;
  private boolean mayStoreDistinctKeys;

  public SiteShapes(Decl declaration) {
    visit(declaration);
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

  /**
   * What may be a {@link FilledMap}, wherever a loop assigns an element or a call copies into it.
   */
  public List<Expr> filledMaps() {
    return filledMaps;
  }

  /** False unless one of those is copied into, or indexed by the key or counter of its loop. */
  public boolean mayStoreDistinctKeys() {
    return mayStoreDistinctKeys;
  }

  static boolean mayCopyInto(Expr.Call call, Expr map) {
    return call.arguments().size() == 2
        && Nodes.lastName(call.function()).equals("Copy")
        && Nodes.same(call.arguments().get(0).unparen(), map);
  }

  private void visit(Node node) {
    if (node instanceof Expr.Name || node instanceof Expr.Literal) {
      return;
    }
    Around outer = around;
    if (node instanceof Expr.Call call) {
      noteCall(call);
    } else if (node instanceof Expr.KeyValue pair) {
      noteValue(pair.key(), pair.value().unparen());
    } else if (node instanceof Decl.ValueSpec spec) {
      noteValues(spec.names(), spec.values());
    } else if (node instanceof Stmt statement) {
      noteStatement(statement);
      around = inside(statement, outer);
    }
    Trees.forEachChild(node, visitor);
    around = outer;
  }

  private void noteCall(Expr.Call call) {
    if (Builtin.APPEND.mayBeCalledBy(call)) {
      appends++;
      appendsAfterLength |= madeWithLength.contains(Nodes.lastName(call.arguments().get(0)));
      spreads |= call.spread();
      assignsAppendInLoop |= around.assignmentInLoop;
      mayFreeInUse |= around.laterUse;
    } else if (!call.arguments().isEmpty()
        && mayCopyInto(call, call.arguments().get(0).unparen())) {
      noteStore(call.arguments().get(0), true);
    }
  }

  private void noteStatement(Stmt statement) {
    if (statement instanceof Stmt.Assign assign) {
      noteValues(assign.targets(), assign.values());
      for (Expr target : assign.targets()) {
        noteTarget(target);
      }
    } else if (statement instanceof Stmt.Update update) {
      noteTarget(update.target());
    } else if (statement instanceof Stmt.Return result) {
      mayFreeInUse |= returnsBoth(result.results());
    } else if (statement instanceof Stmt.Defer) {
      defersInLoop |= around.loop;
    }
  }

  private void noteValues(List<? extends Expr> targets, List<Expr> values) {
    for (int i = 0; i < Math.min(targets.size(), values.size()); i++) {
      noteValue(targets.get(i), values.get(i).unparen());
    }
  }

  private void noteValue(Expr target, Expr value) {
    if (value instanceof Expr.Composite literal && literal.elements().isEmpty()) {
      madeEmpty.add(Nodes.lastName(target));
    } else if (value instanceof Expr.Call call && Builtin.MAKE.mayBeCalledBy(call)) {
      List<Expr> arguments = call.arguments();
      if (arguments.size() == 1 || Nodes.last(arguments) instanceof Expr.Literal) {
        madeEmpty.add(Nodes.lastName(target));
      }
      if (arguments.size() > 1 && arguments.get(1).getClass() == Nodes.last(arguments).getClass()) {
        madeWithLength.add(Nodes.lastName(target));
      }
    }
  }

  private void noteTarget(Expr target) {
    if (around.loop && target.unparen() instanceof Expr.Index element) {
      Expr index = element.indices().get(0).unparen();
      Expr key =
          index instanceof Expr.Call conversion && conversion.arguments().size() == 1
              ? conversion.arguments().get(0).unparen()
              : index;
      noteStore(element.operand(), key instanceof Expr.Name name && name.name().equals(around.key));
    }
  }

  private void noteStore(Expr map, boolean mayBeDistinct) {
    if (madeEmpty.contains(Nodes.lastName(map))) {
      filledMaps.add(map.unparen());
      mayStoreDistinctKeys |= mayBeDistinct;
    }
  }

  private static Around inside(Stmt statement, Around around) {
    return new Around(
        around.loop || statement instanceof Stmt.For || statement instanceof Stmt.Range,
        keyInside(statement, around),
        around.assignmentInLoop || (around.loop && statement instanceof Stmt.Assign),
        around.laterUse || runsOutOfOrder(statement));
  }

  private static String keyInside(Stmt statement, Around around) {
    if (statement instanceof Stmt.Range loop && !loop.targets().isEmpty()) {
      return Nodes.lastName(loop.targets().get(0));
    }
    return statement instanceof Stmt.For loop && loop.post() instanceof Stmt.Update step
        ? Nodes.lastName(step.target())
        : around.key;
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
