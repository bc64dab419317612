package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Doubt;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Constant;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** {@code if} statements, and the conditions that the compiler decides while it reads them. */
final class Conditions {
  /**
   * @param outcome what it always comes to, or null; it may still have to be evaluated
   * @param doubt a part that is unresolved, and might decide it
   */
  record Condition(Ir code, @Nullable Boolean outcome, @Nullable Ir doubt) {
    boolean is(boolean value) {
      return outcome != null && outcome == value;
    }
  }

  private Conditions() {}

  /** Parentheses hide an operand's outcome from the compiler, unless it is a constant. */
  static Condition of(Lowering cx, Expr expression) {
    if (!(expression instanceof Expr.Binary binary)
        || (binary.operator() != Operator.AND_AND && binary.operator() != Operator.OR_OR)) {
      Ir code = Expressions.value(cx, expression);
      if (code instanceof Literal literal && literal.value instanceof Constant.Bool) {
        return new Condition(code, literal.value == Constant.Bool.TRUE, null);
      }
      return new Condition(code, null, Expressions.mayBeConstant(code) ? code : null);
    }
    boolean decisive = binary.operator() == Operator.OR_OR;
    Condition left = of(cx, binary.left());
    Condition right = of(cx, binary.right());
    Ir both = Operators.binary(cx, binary, left.code(), right.code());
    Expressions.observed(cx, binary, both);
    if (left.is(decisive)) {
      return left;
    }
    Ir doubt = left.doubt() != null ? left.doubt() : right.doubt();
    if (left.is(!decisive) || right.is(decisive)) {
      Ir code = left.code() instanceof Literal ? right.code() : both;
      return new Condition(code, right.outcome(), right.outcome() == null ? doubt : null);
    }
    return new Condition(both, null, doubt);
  }

  static boolean ifStatement(Lowering cx, Stmt.If statement, List<Ir> out) {
    cx.scope.open();
    List<Ir> init = Statements.optional(cx, statement.init());
    Condition condition = of(cx, statement.condition());
    Ir doubt = condition.doubt();
    List<Ir> then = new ArrayList<>();
    List<Ir> otherwise = new ArrayList<>();
    cx.deadDepth += doubt != null ? 1 : 0;
    boolean terminates = branch(cx, statement.then(), !condition.is(false), then);
    terminates &= branch(cx, statement.otherwise(), !condition.is(true), otherwise);
    cx.deadDepth -= doubt != null ? 1 : 0;
    cx.scope.close();
    if (condition.outcome() == null) {
      Ir[] operands = {condition.code(), Ir.list(statement, then), Ir.list(statement, otherwise)};
      Ir choice = Ir.statement(Op.OIF, statement, operands);
      if (doubt == null) {
        out.add(choice.withInit(init));
      } else {
        out.addAll(init);
        out.add(mayBeDead(doubt, cx, choice));
      }
      return terminates;
    }
    if (!(condition.code() instanceof Literal)) {
      init.add(Ir.statement(Op.OAS, statement, Global.blank(statement), condition.code()));
    }
    init.addAll(then);
    init.addAll(otherwise);
    Statements.addAsOne(init, statement, out);
    return terminates;
  }

  /** Wraps a statement of which the compiler drops a part if {@code doubt} is a constant. */
  static Ir mayBeDead(Ir doubt, Lowering cx, Ir statement) {
    String what =
        doubt.type instanceof Unresolved unresolved
            ? unresolved.what()
            : cx.scope.file().text().slice(doubt.at.start(), doubt.at.end());
    return new Doubt(Doubt.Kind.DEAD_CODE, what, doubt.at, statement);
  }

  /** A branch that is never taken counts as terminating. */
  private static boolean branch(Lowering cx, @Nullable Stmt body, boolean live, List<Ir> out) {
    if (body == null) {
      return !live;
    }
    if (live) {
      return Statements.statement(cx, body, "", out);
    }
    Statements.dead(cx, () -> Statements.optional(cx, body));
    return true;
  }
}
