package noalias.stackbuffer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Loop;
import noalias.ir.Op;
import noalias.ir.Variable;

/**
 * Looks for a way from an append to the end of its function that neither moves the slice to the
 * heap nor returns an error. On such a way a short slice costs nothing. A loop is gone through
 * once: leaving it before the append is an early exit, and a matter of counts.
 */
final class PathsAroundMove {
  /** A statement that {@code break} can leave. */
  private static final class Breakable {
    final Ir statement;
    boolean leftOnStack;

    Breakable(Ir statement) {
      this.statement = statement;
    }
  }

  private final Variable slice;
  private final Set<Append> appends;
  private final Ir move;
  private final Deque<Breakable> open = new ArrayDeque<>();
  private final Set<String> labelsReachedOnStack = new HashSet<>();

  /** Whether the slice may have elements in its buffer, at the point that the walk has reached. */
  private boolean onStack;

  private boolean afterError;
  private boolean found;

  private PathsAroundMove(Variable slice, List<Append> appends, Ir move) {
    this.slice = slice;
    this.appends = new HashSet<>(appends);
    this.move = move;
  }

  static boolean exist(Func func, Move move, List<Append> appends) {
    PathsAroundMove walk = new PathsAroundMove(move.slice(), appends, move.before());
    walk.visit(func.body);
    return walk.found || walk.onStack || !walk.labelsReachedOnStack.isEmpty();
  }

  private void visit(Ir node) {
    onStack &= node != move;
    visit(node.init);
    switch (node.op) {
      case OIF -> branch(node);
      case OFOR, ORANGE, OSWITCH, OSELECT -> breakable(node);
      case OBREAK, OCONTINUE, OGOTO -> jump((Jump) node);
      case OLABEL -> onStack |= labelsReachedOnStack.remove(((Jump) node).label);
      case OPANIC -> onStack = false;
      case ORETURN -> {
        visit(node.kids);
        found |= onStack && !Outcomes.returnsError(node, afterError);
        onStack = false;
      }
      default -> {
        visit(node.kids);
        onStack |= node instanceof Append && appends.contains(node);
      }
    }
  }

  private void visit(Ir[] nodes) {
    for (Ir node : nodes) {
      visit(node);
    }
  }

  private void branch(Ir statement) {
    Ir condition = statement.condition();
    visit(condition);
    boolean before = onStack;
    boolean outerError = afterError;
    onStack = before && !Outcomes.provesEmpty(condition, true, slice);
    afterError |= Outcomes.provesError(condition);
    visit(statement.then());
    boolean afterThen = onStack;
    onStack = before && !Outcomes.provesEmpty(condition, false, slice);
    afterError = outerError;
    visit(statement.otherwise());
    onStack |= afterThen;
  }

  private void breakable(Ir statement) {
    Breakable breakable = new Breakable(statement);
    open.push(breakable);
    boolean before = onStack;
    for (Ir part : statement.kids) {
      onStack = before;
      visit(part);
      breakable.leftOnStack |= onStack;
    }
    open.pop();
    onStack = before || breakable.leftOnStack;
  }

  private void jump(Jump jump) {
    if (jump.op == Op.OGOTO && onStack) {
      labelsReachedOnStack.add(jump.label);
    }
    for (Breakable target : jump.op == Op.OGOTO ? List.<Breakable>of() : open) {
      target.leftOnStack |= onStack;
      // Only loops know their labels, so a labelled jump counts for all on its way.
      if (target.statement instanceof Loop loop
          ? jump.label.isEmpty() || jump.label.equals(loop.label)
          : jump.label.isEmpty() && jump.op == Op.OBREAK) {
        break;
      }
    }
    onStack = false;
  }
}
