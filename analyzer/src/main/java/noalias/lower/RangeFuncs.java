package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.load.version.Releases;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Interface;
import noalias.types.Type;

/**
 * A range over a function becomes a call with the body as a closure. The compiler's bookkeeping
 * around it is rebuilt node for node, since it counts towards what can be inlined; the values of
 * its constants do not, and are all zero here.
 */
final class RangeFuncs {
  private RangeFuncs() {}

  static void lower(
      Lowering cx, Stmt.Range range, Ir iterator, Type.Signature yield, List<Ir> out) {
    Frame frame = cx.frame;
    RangeLevel level = new RangeLevel(range, cx.temporary(Basic.INT, range), frame.ranges.size());
    frame.ranges.add(level);
    Closure body = new Closure(body(cx, level, yield), yield);
    frame.ranges.remove(frame.ranges.size() - 1);
    if (frame.ranges.isEmpty()) {
      out.addAll(frame.rangeDeclarations);
    }
    Variable bodyVariable = cx.temporary(yield, range);
    out.add(level.state.declare(Literal.integer(0, range)));
    out.add(bodyVariable.declare(body));
    Call call =
        Calls.finish(cx, iterator, List.of(bodyVariable.use(range)), Type.Tuple.VOID, range);
    call.iterates = true;
    cx.emit(call, out);
    out.add(ifState(level.state, range, List.of(panic(Literal.integer(0, range)))));
    out.add(set(level.state, range));
    RangeExits.checksAfter(cx, level, out);
    if (frame.ranges.isEmpty()) {
      frame.rangeDeclarations.clear();
      frame.next = null;
      frame.defers = null;
      frame.panic = null;
    }
  }

  /** The outer function's list of defers, which one in a loop's body joins. */
  static Ir deferList(Lowering cx, Node at) {
    Frame frame = cx.frame;
    Variable list = frame.defers;
    if (list == null) {
      list = Variable.temporary(Interface.ANY, frame.func, at);
      frame.defers = list;
      frame.rangeDeclarations.add(list.declare(Ir.leaf(Op.ODEFERRANGEFUNC, Interface.ANY, at)));
    }
    return list.use(at);
  }

  /** In a loop's body, it recovers the panic that the outer function has looked up beforehand. */
  static Ir recover(Lowering cx, Expr.Call call) {
    Frame frame = cx.frame;
    if (frame.ranges.isEmpty() || !Releases.inlinesRecover(cx.release())) {
      return Ir.leaf(Op.ORECOVER, Interface.ANY, call);
    }
    Variable panic = frame.panic;
    if (panic == null) {
      panic = Variable.temporary(Interface.ANY, frame.func, call);
      frame.panic = panic;
      frame.rangeDeclarations.add(panic.declare(runtimeCall(call, List.of())));
    }
    return runtimeCall(call, List.of(panic.use(call)));
  }

  private static Ir runtimeCall(Node at, List<Ir> arguments) {
    Ir function = Ir.leaf(Op.ONAME, Basic.UINTPTR, at);
    return new Call(Op.OCALLFUNC, Interface.ANY, at, function, arguments, Ir.absent(at));
  }

  static Ir set(Variable variable, Node at) {
    return Ir.statement(Op.OAS, at, variable.use(at), Literal.integer(0, at));
  }

  static Ir ifState(Variable variable, Node at, List<Ir> then) {
    Ir test = new Ir(Op.OARITH, Basic.BOOL, at, variable.use(at), Literal.integer(0, at));
    return Ir.statement(Op.OIF, at, test, Ir.list(at, then), Ir.list(at, List.of()));
  }

  static Ir panic(Ir state) {
    return Ir.statement(Op.OBUILTIN, state.at, Ir.leaf(Op.ONAME, Basic.UINTPTR, state.at), state);
  }

  /** The body's answer to the iterator. */
  static Ir answer(Node at) {
    return Ir.statement(Op.ORETURN, at, Literal.integer(0, at));
  }

  private static Func body(Lowering cx, RangeLevel level, Type.Signature yield) {
    Stmt.Range range = level.statement;
    Func outer = cx.func;
    Func func = outer.newClosure(Func.Kind.RANGE_BODY, range);
    cx.func = func;
    func.results.add(new Variable("#r", Basic.BOOL, Variable.Storage.PPARAMOUT, func, range));
    List<Ir> body = new ArrayList<>();
    for (int i = 0; i < yield.parameters().size(); i++) {
      Expr target = i < range.targets().size() ? range.targets().get(i) : null;
      Expr.Name name = range.define() && target instanceof Expr.Name defined ? defined : null;
      Variable parameter =
          new Variable(
              name == null ? "" : name.name(),
              yield.parameters().get(i),
              Variable.Storage.PPARAM,
              func,
              name == null ? range : name);
      func.parameters.add(parameter);
      if (name != null) {
        cx.scope.declare(name, parameter);
        Expressions.observed(cx, name, parameter.use(name));
      } else if (target != null) {
        Ir assigned = Assignments.target(cx, target);
        Ir value = parameter.use(target);
        boolean blank = assigned.type instanceof Type.Tuple;
        value = blank ? value : Conversions.assign(cx, value, assigned.type);
        body.add(Ir.statement(Op.OAS, target, assigned, value));
      }
    }
    Variable earlier = cx.temporary(Basic.INT, range);
    body.add(earlier.declare(level.state.use(range)));
    body.add(set(level.state, range));
    body.add(ifState(earlier, range, List.of(panic(earlier.use(range)))));
    if (!Statements.block(cx, range.body().statements(), body)) {
      body.add(set(level.state, range));
      body.add(answer(range));
    }
    func.body = Ir.list(range, body);
    cx.func = outer;
    return func;
  }
}
