package noalias.stackbuffer;

import java.util.HashMap;
import java.util.Map;
import noalias.inline.Targets;
import noalias.ir.Append;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Loop;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import org.jspecify.annotations.Nullable;

/** The walk of {@code slice/slice.go}: sorts each mention of some variables of one function. */
final class UseCensus {
  private final Func func;
  private final Map<Variable, SliceUses> tracked = new HashMap<>();
  private int depth;
  private boolean defers;

  UseCensus(Func func, Iterable<Variable> variables) {
    this.func = func;
    variables.forEach(variable -> tracked.put(variable, new SliceUses()));
    visit(func.body);
  }

  @Nullable SliceUses of(Variable variable) {
    return tracked.get(variable);
  }

  boolean hasDefer() {
    return defers;
  }

  /** A conversion that may not be there is taken not to be. */
  private static Ir bare(Ir value) {
    return value.op == Op.MAYBE_CONV ? value.operand() : value;
  }

  private @Nullable SliceUses of(Ir node) {
    return bare(node) instanceof Name name ? tracked.get(name.variable) : null;
  }

  /** Explains one mention, if it is of a tracked variable. */
  private @Nullable SliceUses explain(Ir node) {
    SliceUses uses = of(node);
    if (uses != null) {
      uses.unexplained--;
    }
    return uses;
  }

  private void visit(Ir node) {
    note(node);
    SliceUses ranged = node.op == Op.ORANGE ? of(node.operand()) : null;
    int loops = node instanceof Loop ? 1 : 0;
    depth += loops;
    if (ranged != null) {
      ranged.openRanges++;
    }
    for (Ir statement : node.init) {
      visit(statement);
    }
    for (Ir kid : node.kids) {
      visit(kid);
    }
    if (ranged != null) {
      ranged.openRanges--;
    }
    depth -= loops;
  }

  private void note(Ir node) {
    switch (node.op) {
      case ONAME -> mention(of(node));
      case OCLOSURE -> ((Closure) node).func.captured.forEach(used -> mention(of(used)));
      case OINDEX, OLEN -> explain(node.operand());
      case ODCL, OCAP, ORANGE -> noteOperand(node, explain(node.operand()));
      case OADDR -> address(node.operand());
      case ORETURN -> result(node);
      case OCALLFUNC, OCALLINTER -> call((Call) node);
      case ODEFER -> defers = true;
      case OAS -> assign(node.target(), node.value(), node);
      case OAS2 -> {
        for (int i = 0; i < node.targets().length; i++) {
          assign(node.targets()[i], node.values()[i], node);
        }
      }
      default -> {}
    }
  }

  private static void mention(@Nullable SliceUses uses) {
    if (uses != null) {
      uses.unexplained++;
    }
  }

  private void noteOperand(Ir node, @Nullable SliceUses uses) {
    if (uses != null && node.op == Op.ODCL) {
      uses.declarationDepth = depth;
    } else if (uses != null && node.op == Op.OCAP) {
      uses.revealsCapacity = true;
    } else if (uses != null) {
      uses.ranges.add(node);
      uses.rangedInLoop |= depth > uses.declarationDepth;
    }
  }

  private void address(Ir operand) {
    Ir element = operand.outerValue();
    SliceUses uses = element.op == Op.OINDEX ? of(element.operand()) : null;
    if (uses != null) {
      uses.elementAddressed |= element == operand;
      uses.partOfElementAddressed |= element != operand;
    }
  }

  private void result(Ir statement) {
    for (Ir value : statement.kids) {
      handOn(explain(value), statement);
    }
    if (statement.kids.length == 0) {
      func.results.forEach(result -> handOn(of(result), statement));
    }
  }

  private void handOn(@Nullable SliceUses uses, Ir statement) {
    if (uses != null) {
      uses.handovers.add(statement);
      uses.handedOnInLoop |= depth > uses.declarationDepth;
    }
  }

  private void call(Call call) {
    Call direct = call.direct();
    Ir callee = Targets.staticValue(direct.function(), true);
    boolean known = Targets.isKnown(callee);
    Ir[] arguments = direct.arguments();
    for (int i = 0; known && i < arguments.length; i++) {
      SliceUses uses = explain(arguments[i]);
      if (uses != null) {
        uses.arguments.add(new SliceUses.Argument(callee, i));
        uses.revealsCapacity = true;
      }
    }
  }

  private void assign(Ir target, Ir assigned, Ir statement) {
    SliceUses uses = of(target);
    Ir value = bare(assigned);
    if (uses != null) {
      uses.assignedWhileRanged |= uses.openRanges > 0;
      boolean resliced = value.op == Op.OSLICE && value.max().op == Op.ABSENT;
      if (value.op == Op.ABSENT || value.op == Op.ONIL || value.op == Op.OSLICELIT) {
        uses.unexplained--;
        uses.revealsCapacity |= value.op == Op.OSLICELIT;
      } else if ((resliced || value instanceof Append) && of(value.operand()) == uses) {
        uses.unexplained -= 2;
        uses.revealsCapacity |= resliced;
        if (value instanceof Append append) {
          uses.appends.add(append);
          uses.weight += 1 + depth - uses.declarationDepth;
        }
      }
    }
    handOn(explain(value), statement);
  }
}
