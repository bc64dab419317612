package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Defer;
import noalias.ir.Doubt;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Interface;
import noalias.types.Type;
import noalias.types.Unresolved;

/** {@code go} and {@code defer}, whose call is wrapped in a closure unless it is a plain func(). */
final class GoDefer {
  private static final Type PLAIN = new Type.Signature(List.of(), List.of(), false);

  private GoDefer() {}

  static Ir go(Lowering cx, Stmt.Go statement) {
    List<Ir> init = new ArrayList<>();
    Ir call = plainCall(cx, statement.call(), Func.Kind.GO_WRAPPER, statement, init);
    return Ir.statement(Op.OGO, statement, call).withInit(init);
  }

  static Ir defer(Lowering cx, Stmt.Defer statement) {
    List<Ir> init = new ArrayList<>();
    Ir call = plainCall(cx, statement.call(), Func.Kind.DEFER_WRAPPER, statement, init);
    List<RangeLevel> ranges = cx.frame.ranges;
    Node range = ranges.isEmpty() ? null : ranges.get(ranges.size() - 1).statement;
    Ir list = range == null ? Ir.absent(statement) : RangeFuncs.deferList(cx, statement);
    Ir defer = new Defer(statement, cx.purpose == Lowering.Purpose.VERDICTS, range, call, list);
    cx.sites.add(defer);
    return defer.withInit(init);
  }

  private static Ir plainCall(Lowering cx, Expr written, Func.Kind kind, Node at, List<Ir> init) {
    // The runtime makes this call, so a loop around it changes nothing.
    Ir original =
        written instanceof Expr.Call bare && cx.scope.symbolOf(bare.function()) == Builtin.RECOVER
            ? Ir.leaf(Op.ORECOVER, Interface.ANY, written)
            : Expressions.value(cx, written);
    init.addAll(List.of(original.init));
    original.init = Ir.NONE;
    if (original instanceof Call call
        && call.op == Op.OCALLFUNC
        && call.arguments().length == 0
        && call.dictionary().op == Op.ABSENT) {
      if (call.type instanceof Unresolved unresolved) {
        init.add(new Doubt(Doubt.Kind.CLOSURE, unresolved.what(), written));
      }
      if (call.type instanceof Unresolved
          || (call.type instanceof Type.Tuple results && results.types().isEmpty())) {
        call.goDefer = true;
        return call;
      }
    }
    List<Ir> targets = new ArrayList<>();
    List<Ir> values = new ArrayList<>();
    evaluateEarly(cx, original, targets, values);
    if (!targets.isEmpty()) {
      init.addAll(Assignments.declarations(targets));
      init.add(Ir.statement(Op.OAS2, at, Ir.list(at, targets), Ir.list(at, values)));
    }
    if (original.op == Op.OCALLINTER && !targets.isEmpty()) {
      // A nil interface panics here, and not in the wrapper.
      Ir table = new Ir(Op.OBUILTIN, Basic.UINTPTR, at, ((Name) targets.get(0)).variable.use(at));
      init.add(Ir.statement(Op.OBUILTIN, at, table));
    }
    Func wrapper = cx.func.newClosure(kind, at);
    wrapper.body = Ir.list(at, List.of(original));
    Call call =
        new Call(
            Op.OCALLFUNC,
            Type.Tuple.VOID,
            at,
            new Closure(wrapper, PLAIN),
            List.of(),
            Ir.absent(at));
    call.goDefer = true;
    return call;
  }

  private static boolean isPointerAsInteger(Ir operand) {
    return operand.op == Op.OCONVNOP
        && operand.type.underlying() == Basic.UINTPTR
        && operand.operand().type.underlying() == Basic.UNSAFE_POINTER;
  }

  private static boolean isNew(Ir operand) {
    return operand.op == Op.OBUILTIN
        && operand.kids.length == 1
        && operand.operand().op == Op.OTYPE;
  }

  /** Moves each operand that is not the same whenever it is evaluated into a temporary. */
  private static void evaluateEarly(Lowering cx, Ir parent, List<Ir> targets, List<Ir> values) {
    for (int i = 0; i < parent.kids.length; i++) {
      Ir operand = parent.kids[i];
      switch (operand.op) {
        case ABSENT, OLITERAL, ONIL, OMETHEXPR, OTYPE -> {}
        case LIST, ODOTINTER, OSLICELIT, OARRAYLIT, OSTRUCTLIT, OSTRUCTKEY, OKEY ->
            evaluateEarly(cx, operand, targets, values);
        default -> {
          if (isPointerAsInteger(operand)) {
            evaluateEarly(cx, operand, targets, values);
          } else if (!(operand instanceof FuncRef && operand.op == Op.ONAME) && !isNew(operand)) {
            Variable temporary = cx.temporary(operand.type, operand.at);
            targets.add(temporary.definition());
            values.add(operand);
            parent.kids[i] = temporary.use(operand.at);
          }
        }
      }
    }
  }
}
