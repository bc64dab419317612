package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Dispatches on the kind of a statement. Methods that return a boolean say whether the statement
 * terminates, in the narrow sense by which the compiler drops the code after it.
 */
final class Statements {
  private Statements() {}

  static boolean list(Lowering cx, List<Stmt> statements, List<Ir> out) {
    int lastLabel = -1;
    for (int i = 0; i < statements.size(); i++) {
      lastLabel = statements.get(i) instanceof Stmt.Labeled ? i : lastLabel;
    }
    boolean terminates = false;
    boolean dead = false;
    for (int i = 0; i < statements.size(); i++) {
      dead |= terminates && i > lastLabel;
      cx.deadDepth += dead ? 1 : 0;
      terminates = statement(cx, statements.get(i), "", dead ? new ArrayList<>() : out);
      cx.deadDepth -= dead ? 1 : 0;
    }
    return terminates;
  }

  static boolean block(Lowering cx, List<Stmt> statements, List<Ir> out) {
    cx.scope.open();
    boolean terminates = list(cx, statements, out);
    cx.scope.close();
    return terminates;
  }

  /** A block as one operand. */
  static Ir body(Lowering cx, List<Stmt> statements, Node at) {
    List<Ir> out = new ArrayList<>();
    block(cx, statements, out);
    return Ir.list(at, out);
  }

  static List<Ir> optional(Lowering cx, @Nullable Stmt statement) {
    List<Ir> out = new ArrayList<>();
    if (statement != null) {
      statement(cx, statement, "", out);
    }
    return out;
  }

  /** Lowers code that the compiler drops, only so that its sites and names are seen. */
  static void dead(Lowering cx, Runnable lower) {
    if (cx.purpose == Lowering.Purpose.VERDICTS) {
      lower.run();
    }
  }

  /** Adds statements where the compiler needs a single one. */
  static void addAsOne(List<Ir> statements, Node at, List<Ir> out) {
    if (statements.size() == 1) {
      out.add(statements.get(0));
    } else if (!statements.isEmpty()) {
      out.add(Ir.statement(Op.OBLOCK, at, statements.toArray(Ir.NONE)));
    }
  }

  static boolean statement(Lowering cx, Stmt statement, String label, List<Ir> out) {
    if (statement instanceof Stmt.Assign assign) {
      cx.emit(Assignments.assign(cx, assign), out);
    } else if (statement instanceof Stmt.If choice) {
      return Conditions.ifStatement(cx, choice, out);
    } else if (statement instanceof Stmt.Expression expression) {
      Ir effect = Expressions.value(cx, expression.expression());
      cx.emit(effect, out);
      return effect.op == Op.OPANIC;
    } else if (statement instanceof Stmt.Return result) {
      returnStatement(cx, result, out);
      return true;
    } else if (statement instanceof Stmt.Update update) {
      cx.emit(Assignments.update(cx, update), out);
    } else if (statement instanceof Stmt.Declaration declaration) {
      Assignments.declare(cx, declaration.group(), out);
    } else if (statement instanceof Stmt.Block block) {
      return block(cx, block.statements(), out);
    } else if (statement instanceof Stmt.Branch branch) {
      return branch(cx, branch, out);
    } else if (statement instanceof Stmt.Labeled labeled) {
      String name = labeled.label().name();
      if (!labeled.label().isBlank()) {
        cx.emit(new Jump(Op.OLABEL, name, labeled.label()), out);
      }
      if (labeled.statement() != null) {
        statement(cx, labeled.statement(), name, out);
      }
    } else if (statement instanceof Stmt.Send send) {
      cx.emit(send(cx, send), out);
    } else if (statement instanceof Stmt.Go go) {
      cx.emit(GoDefer.go(cx, go), out);
    } else if (statement instanceof Stmt.Defer defer) {
      cx.emit(GoDefer.defer(cx, defer), out);
    } else {
      breakable(cx, statement, label, out);
    }
    return false;
  }

  private static void breakable(Lowering cx, Stmt statement, String label, List<Ir> out) {
    cx.scope.open();
    cx.frame.enter(statement, label);
    if (statement instanceof Stmt.For loop) {
      Loops.threeClause(cx, loop, label, out);
    } else if (statement instanceof Stmt.Range range) {
      Loops.range(cx, range, label, out);
    } else if (statement instanceof Stmt.Switch choice) {
      out.add(Switches.onValue(cx, choice));
    } else if (statement instanceof Stmt.TypeSwitch choice) {
      out.add(Switches.onType(cx, choice));
    } else if (statement instanceof Stmt.Select select) {
      out.add(Selects.select(cx, select));
    }
    cx.frame.leave();
    cx.scope.close();
  }

  private static Ir send(Lowering cx, Stmt.Send send) {
    Ir channel = Expressions.value(cx, send.channel());
    Ir value = Expressions.assigned(cx, send.value(), channel.type.channelElement());
    return Ir.statement(Op.OSEND, send, channel, value);
  }

  private static void returnStatement(Lowering cx, Stmt.Return statement, List<Ir> out) {
    List<Variable> results = cx.frame.func.results;
    List<Ir> values = List.of();
    if (!statement.results().isEmpty()) {
      IntFunction<@Nullable Type> types = i -> i < results.size() ? results.get(i).type : null;
      values = MultiValue.of(cx, statement.results(), results.size(), types).convert(cx, types);
    }
    if (cx.frame.ranges.isEmpty()) {
      cx.emit(Ir.statement(Op.ORETURN, statement, values.toArray(Ir.NONE)), out);
    } else {
      RangeExits.returning(cx, values, statement, out);
    }
  }

  private static boolean branch(Lowering cx, Stmt.Branch branch, List<Ir> out) {
    String label = branch.label() == null ? "" : branch.label().name();
    Jump jump =
        switch (branch.kind()) {
          case BREAK -> new Jump(Op.OBREAK, label, branch);
          case CONTINUE -> new Jump(Op.OCONTINUE, label, branch);
          case GOTO -> new Jump(Op.OGOTO, label, branch);
          case FALLTHROUGH -> new Jump(Op.OFALL, label, branch);
        };
    if (!cx.frame.ranges.isEmpty() && RangeExits.branching(cx, jump, out)) {
      return true;
    }
    cx.emit(jump, out);
    return jump.op == Op.OGOTO;
  }
}
