package noalias.defers;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.ir.Call;
import noalias.ir.Defer;
import noalias.ir.Doubt;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.site.DeferReason;
import noalias.site.DeferReason.Kind;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** The defers and returns of one function, and which defers can run repeatedly. */
final class DeferCensus {
  /** The innermost loop or looping label, and the innermost of the other kind. */
  private record Repeater(DeferReason reason, @Nullable DeferReason otherKind) {}

  /** Each defer, with what puts it on the heap. */
  final Map<Defer, List<DeferReason>> defers = new LinkedHashMap<>();

  int returns;

  /** A defer in the body of a range over a function, which joins this function's list. */
  @Nullable Node deferInRangeBody;

  /** A condition that may be constant, and so may remove a defer or a return. */
  @Nullable Cause doubt;

  /** A loop that may range over a function, whose body would then capture a result. */
  @Nullable Cause mayCaptureResult;

  private final Set<Ir> loopingLabels;
  private @Nullable Repeater repeater;
  private @Nullable Call inlinedCall;
  private @Nullable Doubt doubtful;
  private @Nullable Doubt mayBeClosure;

  DeferCensus(Func func) {
    loopingLabels = func.loopingLabels();
    visit(func.body);
  }

  private void visit(Ir node) {
    for (Ir statement : node.init) {
      visit(statement);
    }
    Repeater outerRepeater = repeater;
    Call outerCall = inlinedCall;
    Doubt outerDoubt = doubtful;
    Doubt outerClosure = mayBeClosure;
    enter(node);
    boolean holdsBlocks = node.op == Op.OIF || node.op == Op.OCASE;
    for (int i = 0; i < node.kids.length; i++) {
      Repeater beforeBlock = repeater;
      visit(node.kids[i]);
      // A looping label reaches to the end of the branch that it is in.
      if (holdsBlocks && i > 0) {
        repeater = beforeBlock;
      }
    }
    if (node.op == Op.OFOR || node.op == Op.ORANGE) {
      repeater = outerRepeater;
    }
    inlinedCall = outerCall;
    doubtful = outerDoubt;
    mayBeClosure = outerClosure;
  }

  private void enter(Ir node) {
    if (node instanceof Defer defer) {
      defers.put(defer, heapReasons(defer));
      noteDoubt();
    } else if (node.op == Op.ORETURN) {
      returns++;
      noteDoubt();
      noteUseOfResult(node.kids.length > 0);
    } else if (node instanceof Name name) {
      noteUseOfResult(name.variable.storage == Variable.Storage.PPARAMOUT);
    } else if (node.op == Op.OFOR || node.op == Op.ORANGE) {
      repeatBy(reason(Kind.LOOP, node.at, ""));
    } else if (node instanceof Jump jump && loopingLabels.contains(jump)) {
      Call.Inlined inlined = inlinedCall == null ? null : inlinedCall.inlined;
      repeatBy(
          inlinedCall != null && inlined != null
              ? reason(Kind.BACKWARD_GOTO, inlinedCall.at, "in " + inlined.callee())
              : reason(Kind.BACKWARD_GOTO, jump.at, jump.label));
    } else if (node.op == Op.ODEFERRANGEFUNC) {
      deferInRangeBody = node.at;
    } else if (node instanceof Call call && call.op == Op.OINLCALL && inlinedCall == null) {
      inlinedCall = call;
    } else if (node instanceof Doubt region && inlinedCall == null) {
      doubtful = region;
      mayBeClosure = region.kind == Doubt.Kind.CLOSURE ? region : mayBeClosure;
    }
  }

  private void noteUseOfResult(boolean used) {
    if (used && mayBeClosure != null) {
      mayCaptureResult = causeOf(mayBeClosure);
    }
  }

  private static Cause causeOf(Doubt doubt) {
    return new Cause(CauseForm.UNRESOLVED, doubt.at, doubt.what);
  }

  private void noteDoubt() {
    if (doubtful != null) {
      doubt = causeOf(doubtful);
    }
  }

  private void repeatBy(DeferReason reason) {
    DeferReason otherKind =
        repeater == null
            ? null
            : repeater.reason.kind() == reason.kind() ? repeater.otherKind : repeater.reason;
    repeater = new Repeater(reason, otherKind);
  }

  private List<DeferReason> heapReasons(Defer defer) {
    List<DeferReason> reasons = new ArrayList<>();
    if (repeater != null) {
      reasons.add(repeater.reason);
      if (repeater.otherKind != null) {
        reasons.add(repeater.otherKind);
      }
    }
    if (defer.rangeOverFunc != null) {
      reasons.add(reason(Kind.RANGE_OVER_FUNC, defer.rangeOverFunc, ""));
    }
    return reasons;
  }

  static DeferReason reason(Kind kind, Node at, String detail) {
    return new DeferReason(kind, at.start(), at.end(), detail);
  }
}
