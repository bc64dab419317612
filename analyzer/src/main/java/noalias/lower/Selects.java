package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.syntax.Stmt;

/** Select statements. Each receive is put in the form {@code value, ok = <-channel}. */
final class Selects {
  private Selects() {}

  static Ir select(Lowering cx, Stmt.Select select) {
    List<Ir> clauses = new ArrayList<>();
    for (Stmt.CommCase clause : select.cases()) {
      cx.scope.open();
      List<Ir> body = new ArrayList<>();
      List<Ir> communication = Statements.optional(cx, clause.communication());
      communication.replaceAll(written -> normalize(cx, written, body));
      Statements.list(cx, clause.body(), body);
      cx.scope.close();
      Ir[] operands = {Ir.absent(clause), Ir.list(clause, communication), Ir.list(clause, body)};
      clauses.add(Ir.statement(Op.OCASE, clause, operands));
    }
    return Ir.statement(Op.OSELECT, select, clauses.toArray(Ir.NONE));
  }

  /** What must follow the receive itself moves to the start of {@code body}. */
  private static Ir normalize(Lowering cx, Ir written, List<Ir> body) {
    if (written.op == Op.ORECV) {
      return receive(Global.blank(written.at), written);
    }
    if (written.op == Op.OAS2 && written.values()[0].init.length == 1) {
      Ir first = written.values()[0];
      Ir unpacking = first.init[0];
      first.init = Ir.NONE;
      body.add(written);
      return unpacking;
    }
    if (written.op != Op.OAS) {
      return written;
    }
    Ir value = written.value();
    if (value.op == Op.OCONVIFACE) {
      Ir received = value.operand();
      Variable temporary = cx.temporary(received.type, received.at);
      value.setOperand(temporary.use(received.at));
      body.add(written);
      return receive(temporary.definition(), received).withInit(List.of(temporary.declaration()));
    }
    Ir receive = receive(written.target(), value.op == Op.OCONVNOP ? value.operand() : value);
    receive.init = written.init;
    return receive;
  }

  private static Ir receive(Ir target, Ir value) {
    Ir targets = Ir.statement(Op.LIST, value.at, target, Global.blank(value.at));
    return Ir.statement(Op.OAS2FUNC, value.at, targets, Ir.statement(Op.LIST, value.at, value));
  }
}
