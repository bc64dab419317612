package noalias.lower;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Loop;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;

/**
 * The compiler's {@code loopvar} pass, run after inlining. A three-clause loop whose variable may
 * outlive an iteration gets a label at the end of its body, to which each continue jumps.
 */
public final class LoopVariables {
  /** For each loop variable, whether it is captured or has its address taken. */
  private final IdentityHashMap<Variable, Boolean> leaks = new IdentityHashMap<>();

  private int depth;
  private int depthOfReturn;
  private int labels;

  private LoopVariables() {}

  public static void rewrite(Func func) {
    new LoopVariables().scan(func.body);
  }

  private void scan(Ir node) {
    if (node instanceof Loop loop && loop.distinctVariables) {
      scanLoop(loop);
      return;
    }
    int outerReturn = depthOfReturn;
    if (node.op == Op.ORETURN) {
      depthOfReturn = depth;
    } else if (depthOfReturn < depth && node instanceof Closure closure) {
      closure.func.captured.forEach(variable -> leaks.replace(variable, true));
    } else if (depthOfReturn < depth
        && node.op == Op.OADDR
        && node.operand().outerValue() instanceof Name name) {
      leaks.replace(name.variable, true);
    }
    scanOperands(node);
    depthOfReturn = outerReturn;
  }

  private void scanOperands(Ir node) {
    for (Ir statement : node.init) {
      scan(statement);
    }
    for (Ir kid : node.kids) {
      scan(kid);
    }
  }

  private void scanLoop(Loop loop) {
    List<Variable> declared = new ArrayList<>();
    for (Ir statement : loop.op == Op.OFOR ? loop.init : Ir.NONE) {
      for (Ir declaration : statement.init) {
        if (declaration.op == Op.ODCL) {
          declared.add(declaration.declared());
          leaks.put(declaration.declared(), false);
        }
      }
    }
    depth++;
    scanOperands(loop);
    depth--;
    for (Variable variable : declared) {
      if (leaks.getOrDefault(variable, false)) {
        Jump next =
            new Jump(
                Op.OLABEL,
                ".next" + labels++,
                Jump.Origin.LOOP_VARIABLE,
                variable.name,
                variable.at);
        redirect(loop.body(), loop, next, true);
        Ir body = Ir.statement(Op.LIST, loop.at, loop.post(), loop.condition(), loop.body(), next);
        loop.kids = new Ir[] {Ir.absent(loop.at), Ir.absent(loop.at), body};
        return;
      }
    }
  }

  private static void redirect(Ir node, Loop loop, Jump next, boolean innermost) {
    if (node instanceof Jump jump
        && jump.op == Op.OCONTINUE
        && (jump.label.isEmpty() ? innermost : jump.label.equals(loop.label))) {
      jump.op = Op.OGOTO;
      jump.label = next.label;
      jump.origin = next.origin;
      jump.subject = next.subject;
    }
    for (Ir kid : node instanceof Loop && loop.label.isEmpty() ? Ir.NONE : node.kids) {
      redirect(kid, loop, next, innermost && !(node instanceof Loop));
    }
  }
}
