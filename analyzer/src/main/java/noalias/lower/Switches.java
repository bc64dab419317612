package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.resolve.Builtin;
import noalias.resolve.Types;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Interface;
import noalias.types.Type;

/** Expression and type switches. */
final class Switches {
  private static final int UNDECIDED = -2;
  private static final int NO_CLAUSE = -1;

  private Switches() {}

  static Ir onValue(Lowering cx, Stmt.Switch statement) {
    List<Ir> init = Statements.optional(cx, statement.init());
    Ir tag = Conversions.defaulted(Expressions.valueOrAbsent(cx, statement.tag(), statement));
    Ir subject = tag.op == Op.ABSENT ? new Literal(Constant.Bool.TRUE, Basic.BOOL, statement) : tag;
    List<List<Ir>> values = new ArrayList<>();
    for (Stmt.Case clause : statement.cases()) {
      values.add(Expressions.values(cx, clause.values(), i -> subject.type));
    }
    int taken = takenClause(subject, values, statement.cases());
    Type compared = comparedType(subject.type, values);
    List<Ir> operands = new ArrayList<>();
    boolean keepsTag = taken == UNDECIDED && tag.op != Op.ABSENT;
    operands.add(keepsTag ? Conversions.assign(cx, tag, compared) : Ir.absent(statement));
    for (int i = 0; i < values.size(); i++) {
      Stmt.Case clause = statement.cases().get(i);
      if (taken != UNDECIDED && taken != i) {
        Statements.dead(cx, () -> Statements.body(cx, clause.body(), clause));
        continue;
      }
      List<Ir> tested = taken == i ? new ArrayList<>() : values.get(i);
      if (!(compared.underlying() instanceof Type.Chan)) {
        tested.replaceAll(value -> Conversions.assign(cx, value, compared));
      }
      Ir body = Statements.body(cx, clause.body(), clause);
      operands.add(
          Ir.statement(Op.OCASE, clause, Ir.absent(clause), Ir.list(clause, tested), body));
    }
    Ir choice = Ir.statement(Op.OSWITCH, statement, operands.toArray(Ir.NONE)).withInit(init);
    return Expressions.mayBeConstant(tag) ? Conditions.mayBeDead(tag, cx, choice) : choice;
  }

  static Ir onType(Lowering cx, Stmt.TypeSwitch statement) {
    List<Ir> init = Statements.optional(cx, statement.init());
    Ir subject = Expressions.value(cx, statement.operand());
    Expr.Name binding = statement.binding();
    Ir bound = binding == null ? Ir.absent(statement) : Ir.leaf(Op.ONAME, subject.type, binding);
    List<Ir> operands = new ArrayList<>();
    operands.add(Ir.statement(Op.OTYPESW, statement, subject, bound));
    for (Stmt.Case clause : statement.cases()) {
      List<Ir> types = new ArrayList<>();
      for (Expr written : clause.values()) {
        types.add(
            cx.scope.symbolOf(written.unparen()) == Builtin.NIL
                ? Ir.leaf(Op.ONIL, subject.type, written)
                : Dictionary.typeOperand(Types.resolve(written, cx.scope), subject.type, written));
      }
      cx.scope.open();
      Ir name = Ir.absent(clause);
      if (binding != null) {
        Variable variable = cx.local(binding, types.size() == 1 ? types.get(0).type : subject.type);
        cx.scope.declare(binding, variable);
        name = variable.use(binding);
      }
      List<Ir> body = new ArrayList<>();
      Statements.list(cx, clause.body(), body);
      cx.scope.close();
      operands.add(
          Ir.statement(Op.OCASE, clause, name, Ir.list(clause, types), Ir.list(clause, body)));
    }
    return Ir.statement(Op.OSWITCH, statement, operands.toArray(Ir.NONE)).withInit(init);
  }

  /** With a constant tag, the clause that is certain to run alone. */
  private static int takenClause(Ir subject, List<List<Ir>> values, List<Stmt.Case> clauses) {
    if (!(subject instanceof Literal tag)) {
      return UNDECIDED;
    }
    int taken = NO_CLAUSE;
    boolean matched = false;
    for (int i = 0; i < values.size() && !matched; i++) {
      taken = values.get(i).isEmpty() ? i : taken;
      for (int j = 0; j < values.get(i).size() && !matched; j++) {
        Constant equal =
            values.get(i).get(j) instanceof Literal value
                ? Operators.fold(Operator.EQL, tag.value, value.value, tag.type)
                : Constant.Opaque.VALUE;
        if (equal == Constant.Opaque.VALUE) {
          return UNDECIDED;
        }
        matched = equal == Constant.Bool.TRUE;
        taken = matched ? i : taken;
      }
    }
    return taken != NO_CLAUSE && fallsThrough(clauses.get(taken).body()) ? UNDECIDED : taken;
  }

  private static boolean fallsThrough(List<Stmt> body) {
    Stmt last = body.isEmpty() ? null : body.get(body.size() - 1);
    while (last instanceof Stmt.Labeled labeled) {
      last = labeled.statement();
    }
    return last instanceof Stmt.Branch branch && branch.kind() == Stmt.BranchKind.FALLTHROUGH;
  }

  /** If an interface among the cases cannot be assigned to the tag, all are compared as any. */
  private static Type comparedType(Type tag, List<List<Ir>> values) {
    for (List<Ir> clause : values) {
      for (Ir value : clause) {
        if (value.type.underlying() instanceof Interface tested
            && !(tag.underlying() instanceof Interface wanted
                && tested
                    .typeSet()
                    .methods()
                    .keySet()
                    .containsAll(wanted.typeSet().methods().keySet()))) {
          return Interface.ANY;
        }
      }
    }
    return tag;
  }
}
