package noalias.rules;

import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.length.Count;
import noalias.query.length.Counts;
import noalias.query.length.FinalLength;
import noalias.query.length.TripCount;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Type;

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

  /** Whether it ranges over a local slice that is only given short literals, or cut shorter. */
  static boolean isOverShortList(DeclarationIndex code, Stmt loop) {
    Local list = loop instanceof Stmt.Range range ? code.local(range.operand()) : null;
    return list != null
        && !list.isParameter()
        && list.type().structure() instanceof Type.Slice
        && !list.isAddressedBefore(code.root().end())
        && isShort(code, list, list.declaration())
        && list.changes().stream().allMatch(change -> isShort(code, list, change.name()));
  }

  private static boolean isShort(DeclarationIndex code, Local list, Expr target) {
    Write write = Write.of(code, target);
    if (write.value() instanceof Expr.Composite literal) {
      Count length = new Counts(code).lengthOf(literal);
      Long fixed = length == null ? null : length.fixed();
      return fixed != null && fixed < FinalLength.HANDFUL;
    }
    return write.kind() == Write.Kind.NIL
        || (write.value() instanceof Expr.Slice part && list.equals(code.local(part.operand())));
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
