package noalias.rules;

import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.length.FinalLength;
import noalias.query.length.TripCount;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;

/** Slices that seldom or never reach the heap, about which there is nothing to say. */
final class SmallSlices {
  private SmallSlices() {}

  /** Whether the function gives it constant room that stays on the stack. */
  static boolean hasStackBuffer(AppendedSlice growth) {
    for (Write write : growth.writes()) {
      if (write.value() instanceof Expr.Composite literal
          && literal.elements().size() >= FinalLength.HANDFUL
          && growth.code().declaration().storage().staysOnStack(literal)) {
        return true;
      }
      Expr.Call make = write.make();
      if (make != null
          && make.arguments().size() == 3
          && !write.isEmpty()
          && growth.code().facts().constantOf(Nodes.last(make.arguments())) != null
          && growth.code().declaration().storage().staysOnStack(make)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the loops around a node, up to the outermost given, run it a few times at most. */
  static boolean runsFewTimes(DeclarationIndex code, Node node, Stmt outermost) {
    long times = 1;
    for (Node outer = code.enclosing(node);
        outer != null && outer.start() >= outermost.start();
        outer = code.enclosing(outer)) {
      if (Nodes.loopBody(outer) != null) {
        TripCount trips = TripCount.of(code, (Stmt) outer);
        Long fixed = trips == null ? null : trips.count().fixed();
        if (fixed == null || fixed >= FinalLength.HANDFUL) {
          return false;
        }
        times *= fixed;
      }
    }
    return times < FinalLength.HANDFUL;
  }
}
