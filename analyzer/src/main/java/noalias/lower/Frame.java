package noalias.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** What returns and branches need to know of the source function that they are in. */
final class Frame {
  /** A statement that {@code break} can leave, within so many ranges over functions. */
  record Breakable(Stmt statement, String label, int ranges) {}

  final Func func;
  private final List<Breakable> breakables = new ArrayList<>();
  private final Map<String, Breakable> labelled = new HashMap<>(0);

  /** The enclosing ranges over functions, outermost first. */
  final List<RangeLevel> ranges = new ArrayList<>();

  /** Variables that the outermost of them declares for all. */
  final List<Ir> rangeDeclarations = new ArrayList<>();

  @Nullable Variable next;
  @Nullable Variable defers;
  @Nullable Variable panic;

  Frame(Func func) {
    this.func = func;
  }

  void enter(Stmt statement, String label) {
    Breakable entered = new Breakable(statement, label, ranges.size());
    breakables.add(entered);
    if (!label.isEmpty()) {
      labelled.put(label, entered);
    }
  }

  void leave() {
    labelled.remove(breakables.remove(breakables.size() - 1).label());
  }

  /** The depth of the range over a function that a break or continue is for, or -1. */
  int rangeOf(Jump jump) {
    Breakable target = jump.op == Op.OGOTO || jump.op == Op.OFALL ? null : targetOf(jump);
    return target != null
            && target.ranges() < ranges.size()
            && ranges.get(target.ranges()).statement.start() == target.statement().start()
        ? target.ranges()
        : -1;
  }

  /** How many of the enclosing ranges over functions have a label in their body. */
  int rangesAround(String label) {
    int offset = ranges.get(0).offsetOf(label);
    int low = 0;
    for (int high = ranges.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (Spans.contains(ranges.get(middle).statement.body(), offset)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private @Nullable Breakable targetOf(Jump jump) {
    if (!jump.label.isEmpty()) {
      return labelled.get(jump.label);
    }
    for (int i = breakables.size() - 1; i >= 0; i--) {
      Stmt statement = breakables.get(i).statement();
      if (jump.op == Op.OBREAK
          || statement instanceof Stmt.For
          || statement instanceof Stmt.Range) {
        return breakables.get(i);
      }
    }
    return null;
  }
}
