package noalias.lower;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import noalias.ir.Jump;
import noalias.ir.Variable;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/**
 * One range over a function, with the ways in which its body is left. An exit from many of them is
 * noted at the innermost, and handed outward as each ends.
 */
final class RangeLevel {
  final Stmt.Range statement;
  final Variable state;
  final Map<String, Jump> branchesOut = new LinkedHashMap<>();
  boolean passesContinue;

  /** How many such loops of its function are around it. */
  private final int depth;

  private int outermostReturn = Integer.MAX_VALUE;
  private int outermostBreak = Integer.MAX_VALUE;
  private @Nullable Map<String, Integer> labels;

  RangeLevel(Stmt.Range statement, Variable state, int depth) {
    this.statement = statement;
    this.state = state;
    this.depth = depth;
  }

  /** Notes a return through the levels from that depth to this one. */
  void passReturn(int outermost) {
    outermostReturn = Math.min(outermostReturn, outermost);
  }

  void passBreak(int outermost) {
    outermostBreak = Math.min(outermostBreak, outermost);
  }

  boolean passesReturn() {
    return outermostReturn <= depth;
  }

  boolean passesBreak() {
    return outermostBreak <= depth;
  }

  void handExitsTo(RangeLevel outer) {
    outer.passReturn(outermostReturn);
    outer.passBreak(outermostBreak);
  }

  /** Where its body declares a label, or -1. */
  int offsetOf(String label) {
    if (labels == null) {
      Map<String, Integer> found = new HashMap<>();
      Trees.walk(
          statement.body(),
          node -> {
            if (node instanceof Stmt.Labeled labeled) {
              found.put(labeled.label().name(), labeled.start());
            }
            return !(node instanceof Expr);
          });
      labels = found;
    }
    return labels.getOrDefault(label, -1);
  }
}
