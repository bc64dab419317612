package noalias.inline;

import noalias.ir.Call;
import noalias.ir.Dot;
import noalias.ir.FuncRef;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.load.version.Releases;
import noalias.resolve.Program;
import noalias.types.Constant;
import noalias.types.Sizes;

/** What each node adds to the cost of a function, apart from its operands. */
final class NodeCosts {
  private NodeCosts() {}

  /** For a call of a function, the callee's share is not included. */
  static int of(Ir node, Program program) {
    return switch (node.op) {
      case ABSENT, LIST, UNKNOWN, MAYBE_CONV, OTYPE, OFALL, OBLOCK, OCONVNOP, OMETHEXPR -> 0;
      case OGO, ODEFER, ODEFERRANGEFUNC -> Cost.UNBOUNDED;
      case ORECOVER -> Releases.inlinesRecover(program.rules()) ? 1 + Cost.CALL : Cost.UNBOUNDED;
      case OCALLFUNC -> readsCallersFrame(((Call) node).function()) ? Cost.UNBOUNDED : 1;
      case OCALLINTER -> 1 + Cost.CALL;
      case OCLOSURE -> 1 + Cost.CLOSURE;
      case OMETHVALUE, OSLICELIT -> 2;
      case OPANIC -> node.operand().op == Op.OCONVIFACE && node.operand().implicit ? 1 : 2;
      case OADDR -> isFirstFieldOfVariable(node.operand(), program.sizes()) ? -1 : 1;
      case ODEREF -> withoutConversions(node.operand()).op == Op.OADDR ? 0 : 1;
      case ODOT, ODOTPTR -> ((Dot) node).path.size();
      case OAS2 -> 1 - unpackingRefund(node);
      case OSLICE -> 1 - (isZero(node.low()) ? 1 : 0) - (endsAtLength(node) ? 2 : 0);
      default -> 1;
    };
  }

  /** The temporaries of {@code a, b = f()} are not held against it. */
  static int unpackingRefund(Ir assignment) {
    Ir[] values = assignment.values();
    boolean unpacks =
        values.length > 0 && values[0].init.length == 1 && values[0].init[0].op == Op.OAS2FUNC;
    return unpacks ? 4 * values.length + 1 : 0;
  }

  private static boolean readsCallersFrame(Ir function) {
    return function instanceof FuncRef callee
        && callee.symbol.packagePath().equals("internal/runtime/sys")
        && (callee.symbol.name().equals("GetCallerPC")
            || callee.symbol.name().equals("GetCallerSP"));
  }

  private static boolean isFirstFieldOfVariable(Ir operand, Sizes sizes) {
    if (!(operand instanceof Dot dot) || dot.operand().op != Op.ONAME || dot.path.size() > 1) {
      return false;
    }
    for (int i = 0; i < dot.step.index(); i++) {
      if (!sizes.isEmpty(dot.step.struct().fields().get(i).type())) {
        return false;
      }
    }
    return true;
  }

  private static Ir withoutConversions(Ir pointer) {
    return pointer.op == Op.OCONVNOP ? withoutConversions(pointer.operand()) : pointer;
  }

  private static boolean isZero(Ir bound) {
    return bound instanceof Literal literal
        && literal.value instanceof Constant.Int number
        && number.value().signum() == 0;
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean endsAtLength(Ir slice) {
    Ir operand = slice.operand();
    Ir measured = slice.high().op == Op.OLEN ? slice.high().operand() : slice.high();
    return slice.high().op == Op.OLEN
        && ((operand instanceof Name a && measured instanceof Name b && a.variable == b.variable)
            || (operand instanceof Global x
                && measured instanceof Global y
                && x.symbol == y.symbol));
  }
}
