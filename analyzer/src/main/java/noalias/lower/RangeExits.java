package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.syntax.Node;
import noalias.types.Basic;

/**
 * Returns and branches that leave the body of a range over a function. Each notes in a variable
 * where to go on, and code after the call reads it.
 */
final class RangeExits {
  private RangeExits() {}

  static void returning(Lowering cx, List<Ir> values, Node at, List<Ir> out) {
    List<Ir> targets = new ArrayList<>();
    for (int i = 0; i < values.size() && i < cx.frame.func.results.size(); i++) {
      Variable result = cx.frame.func.results.get(i);
      result.name = result.name.isEmpty() ? "#rv" : result.name;
      targets.add(result.use(at));
    }
    if (!targets.isEmpty()) {
      out.add(Assignments.of(targets, values, at));
    }
    cx.frame.ranges.get(cx.frame.ranges.size() - 1).passReturn(0);
    leave(cx, true, at, out);
  }

  /** Rewrites a branch if it leaves the innermost such body, and says whether it does. */
  static boolean branching(Lowering cx, Jump jump, List<Ir> out) {
    List<RangeLevel> ranges = cx.frame.ranges;
    int innermost = ranges.size() - 1;
    int index = cx.frame.rangeOf(jump);
    if (index != innermost && jump.label.isEmpty()) {
      return false;
    }
    if (index < 0) {
      int outermostLeft = cx.frame.rangesAround(jump.label);
      if (outermostLeft > innermost) {
        return false;
      }
      ranges.get(outermostLeft).branchesOut.putIfAbsent(jump.op + jump.label, jump);
      ranges.get(innermost).passReturn(outermostLeft + 1);
    } else if (index < innermost && jump.op == Op.OCONTINUE) {
      ranges.get(index + 1).passesContinue = true;
      ranges.get(innermost).passBreak(index + 2);
    } else if (index < innermost) {
      ranges.get(innermost).passBreak(index);
    }
    leave(cx, index != innermost, jump.at, out);
    return true;
  }

  /** What follows the call for {@code level}, which is no longer among the frame's ranges. */
  static void checksAfter(Lowering cx, RangeLevel level, List<Ir> out) {
    Node at = level.statement;
    for (Jump branch : level.branchesOut.values()) {
      out.add(ifNext(cx, at, RangeFuncs.set(next(cx, at), at), branch));
    }
    List<RangeLevel> outer = cx.frame.ranges;
    if (outer.isEmpty()) {
      if (level.passesReturn()) {
        out.add(ifNext(cx, at, Ir.statement(Op.ORETURN, at)));
      }
      return;
    }
    level.handExitsTo(outer.get(outer.size() - 1));
    Variable state = outer.get(outer.size() - 1).state;
    if (level.passesReturn()) {
      out.add(ifNext(cx, at, RangeFuncs.set(state, at), RangeFuncs.answer(at)));
    }
    out.add(ifNext(cx, at, RangeFuncs.panic(Literal.integer(0, at))));
    int landings = (level.passesContinue ? 1 : 0) + (level.passesBreak() ? 1 : 0);
    for (int i = 0; i < landings; i++) {
      Ir clear = RangeFuncs.set(next(cx, at), at);
      out.add(ifNext(cx, at, clear, RangeFuncs.set(state, at), RangeFuncs.answer(at)));
    }
    if (landings > 0) {
      out.add(ifNext(cx, at, RangeFuncs.set(state, at), RangeFuncs.answer(at)));
    }
  }

  private static void leave(Lowering cx, boolean goesFurther, Node at, List<Ir> out) {
    if (goesFurther) {
      out.add(RangeFuncs.set(next(cx, at), at));
    }
    out.add(RangeFuncs.set(cx.frame.ranges.get(cx.frame.ranges.size() - 1).state, at));
    out.add(RangeFuncs.answer(at));
  }

  private static Ir ifNext(Lowering cx, Node at, Ir... then) {
    return RangeFuncs.ifState(next(cx, at), at, List.of(then));
  }

  private static Variable next(Lowering cx, Node at) {
    Frame frame = cx.frame;
    Variable next = frame.next;
    if (next == null) {
      next = Variable.temporary(Basic.INT, frame.func, at);
      frame.next = next;
      frame.rangeDeclarations.add(next.declare(Ir.absent(at)));
    }
    return next;
  }
}
