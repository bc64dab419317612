package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Doubt;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Loop;
import noalias.ir.Op;
import noalias.load.version.Releases;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.MemberLookup;
import noalias.types.Type;
import noalias.types.Unresolved;

/** {@code for} statements. */
final class Loops {
  private static final int FIRST_VERSION_WITH_DISTINCT_VARIABLES = 22;

  private Loops() {}

  static void threeClause(Lowering cx, Stmt.For loop, String label, List<Ir> out) {
    List<Ir> init = Statements.optional(cx, loop.init());
    Conditions.Condition condition =
        loop.condition() == null
            ? new Conditions.Condition(Ir.absent(loop), null, null)
            : Conditions.of(cx, loop.condition());
    Ir post = Ir.absent(loop);
    Ir body = Ir.list(loop, List.of());
    if (!condition.is(false)) {
      post = Ir.list(loop, Statements.optional(cx, loop.post()));
      body = Statements.body(cx, loop.body().statements(), loop);
      if (BenchmarkLoops.isCondition(condition.code())) {
        BenchmarkLoops.keepAlive(body);
        if (Releases.keepsAliveInClosures(cx.release())) {
          BenchmarkLoops.keepAliveInClosures(body);
        }
      }
    } else {
      Statements.dead(cx, () -> Statements.optional(cx, loop.post()));
      Statements.dead(cx, () -> Statements.optional(cx, loop.body()));
      if (condition.code() instanceof Literal) {
        out.addAll(init);
        return;
      }
    }
    Ir code = new Loop(Op.OFOR, label, distinct(cx), loop, condition.code(), post, body);
    out.add(code.withInit(init));
  }

  static void range(Lowering cx, Stmt.Range range, String label, List<Ir> out) {
    Ir operand = Expressions.callable(cx, range.operand());
    Type structure = operand.type.defaulted().structure();
    if (structure instanceof Type.Signature iterator
        && iterator.parameters().size() == 1
        && iterator.parameters().get(0).structure() instanceof Type.Signature yield) {
      RangeFuncs.lower(cx, range, operand, yield, out);
      return;
    }
    List<Type> types = Loop.iterationTypes(operand.type.defaulted());
    if (!wantsElement(cx, range)
        && MemberLookup.pointee(operand.type).underlying() instanceof Type.Array array
        && !Calls.callsOrReceives(operand, true)) {
      // Spec: the operand is not evaluated if only its constant length is needed.
      operand = Literal.integer(array.length(), range.operand());
    }
    List<Ir> targets = new ArrayList<>(List.of(Ir.absent(range), Ir.absent(range)));
    for (int i = 0; i < range.targets().size() && i < 2; i++) {
      Expr target = range.targets().get(i);
      targets.set(
          i,
          range.define() && target instanceof Expr.Name name
              ? Assignments.define(cx, name, types.get(i))
              : Assignments.target(cx, target));
    }
    Ir body = Statements.body(cx, range.body().statements(), range);
    if (structure instanceof Unresolved unresolved) {
      body = new Doubt(Doubt.Kind.CLOSURE, unresolved.what(), range.operand(), body.kids);
    }
    boolean distinct = range.define() && distinct(cx);
    Ir loop =
        new Loop(Op.ORANGE, label, distinct, range, operand, targets.get(0), targets.get(1), body);
    out.add(loop.withInit(Assignments.declarations(targets)));
  }

  private static boolean wantsElement(Lowering cx, Stmt.Range range) {
    return range.targets().size() >= 2
        && !(range.targets().get(1).unparen() instanceof Expr.Name name
            && name.isBlank()
            && Releases.ignoresBlankRangeValue(cx.release()));
  }

  private static boolean distinct(Lowering cx) {
    return cx.scope.file().languageVersion().atLeast(FIRST_VERSION_WITH_DISTINCT_VARIABLES);
  }
}
