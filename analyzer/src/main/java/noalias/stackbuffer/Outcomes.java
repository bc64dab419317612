package noalias.stackbuffer;

import java.math.BigInteger;
import java.util.Set;
import noalias.ir.Call;
import noalias.ir.FuncRef;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** What a condition or a return says about the path that it is on. */
final class Outcomes {
  private static final Set<String> PACKAGES_THAT_MAKE_ERRORS = Set.of("errors", "fmt");

  private Outcomes() {}

  /** Whether {@code len(slice)} is 0 where the condition has this {@code value}. */
  static boolean provesEmpty(Ir condition, boolean value, Variable slice) {
    Operator operator = operatorOf(condition);
    return operator != null
        && condition.operand().op == Op.OLEN
        && condition.operand().operand() instanceof Name name
        && name.variable == slice
        && condition.value() instanceof Literal bound
        && BigInteger.ZERO.equals(bound.value.integer())
        && (value
            ? operator == Operator.EQL
            : operator == Operator.NEQ || operator == Operator.GTR);
  }

  /** Whether it is {@code err != nil}. */
  static boolean provesError(Ir condition) {
    return operatorOf(condition) == Operator.NEQ
        && isError(condition.operand().type)
        && condition.value().op == Op.ONIL;
  }

  /** {@code afterError} is whether it stands where an error was found. */
  static boolean returnsError(Ir statement, boolean afterError) {
    if (statement.kids.length == 0) {
      return afterError;
    }
    Ir last = Call.written(statement.kids[statement.kids.length - 1]);
    return isError(last.type)
        && last.op != Op.ONIL
        && (afterError
            || last.op == Op.OCONVIFACE
            || last instanceof Global
            || (last instanceof Call call
                && call.function() instanceof FuncRef callee
                && PACKAGES_THAT_MAKE_ERRORS.contains(callee.symbol.packagePath())));
  }

  private static boolean isError(Type type) {
    return type instanceof Named named
        && named.declaration().packagePath().isEmpty()
        && named.declaration().name().equals("error");
  }

  private static @Nullable Operator operatorOf(Ir condition) {
    return condition.op == Op.OARITH
            && condition.kids.length == 2
            && condition.at instanceof Expr.Binary binary
        ? binary.operator()
        : null;
  }
}
