package noalias.alias;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.alias.Blockers.Candidate;
import noalias.ir.Append;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Doubt;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Jump;
import noalias.ir.Loop;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/**
 * The compiler's {@code escape/alias.go}: one walk in order, with no control-flow graph. Named
 * results are followed too, as if they were locals, to tell what else would block them.
 */
public final class AliasPass {
  private record Waiting(Proof proof, Candidate candidate) {}

  private final Func func;
  private final List<Proof> proofs = new ArrayList<>();
  private final Blockers blockers = new Blockers();
  private final Map<Variable, Candidate> candidates = new HashMap<>();

  /** For each open loop, the appends that are decided at its end. */
  private final List<List<Waiting>> loops = new ArrayList<>();

  private Nesting nesting = Nesting.NONE;

  /** An inlined call's parameters and results are its own, though declared before its body. */
  private Nesting declaring = Nesting.NONE;

  private @Nullable Cause mayBeDead;

  private AliasPass(Func func) {
    this.func = func;
  }

  /** A proof for each append in the function itself, not in its closures. */
  public static List<Proof> run(Func func) {
    AliasPass pass = new AliasPass(func);
    for (Variable result : func.results) {
      if (!result.name.isEmpty()) {
        pass.declare(result);
      }
    }
    pass.visit(func.body);
    return pass.proofs;
  }

  private void visit(Ir node) {
    if (node instanceof Name name) {
      drop(name.variable, CauseForm.ALIASED, name.at, name.variable.name);
      return;
    }
    if (node instanceof Call call) {
      call(call);
      return;
    }
    visit(node.init);
    switch (node.op) {
      case ODCL -> declare(node.declared());
      case OAS -> assign(node.target(), node.value());
      case OAS2 -> assign(node.targets(), node.values());
      case OFOR, ORANGE -> loop((Loop) node);
      case OLEN, OCAP -> visit(node.operand().op == Op.ONAME ? Ir.NONE : node.kids);
      case OCLOSURE -> dropAll(Forms.ofClosure(((Closure) node).func), node.at, "");
      case OLABEL, OGOTO -> dropAll(Forms.ofJump((Jump) node), node.at, ((Jump) node).subject);
      case OAPPEND -> {
        note((Append) node, null);
        visit(node.kids);
      }
      case ORETURN -> {
        visit(node.kids);
        for (Variable result : node.kids.length == 0 ? func.results : List.<Variable>of()) {
          drop(result, CauseForm.ALIASED, node.at, result.name);
        }
      }
      default -> visitOther(node);
    }
  }

  private void visit(Ir[] nodes) {
    for (Ir node : nodes) {
      visit(node);
    }
  }

  private void visitOther(Ir node) {
    Cause outer = mayBeDead;
    if (node instanceof Doubt doubt && doubt.kind == Doubt.Kind.CLOSURE) {
      dropAll(CauseForm.UNRESOLVED, node.at, doubt.what);
    } else if (node instanceof Doubt doubt && outer == null) {
      mayBeDead = new Cause(CauseForm.UNRESOLVED, node.at, doubt.what);
    }
    visit(node.kids);
    mayBeDead = outer;
  }

  private void declare(Variable variable) {
    Type structure = variable.type.structure();
    if (structure instanceof Type.Slice || structure instanceof Unresolved) {
      candidates.put(variable, blockers.declare(variable.at, loops.size(), declaring));
    }
  }

  private void call(Call call) {
    Nesting outer = nesting;
    Nesting wasDeclaring = declaring;
    Nesting inner = call.inlined != null ? outer.enter(call, call.inlined) : outer;
    declaring = inner;
    visit(call.init);
    nesting = inner;
    visit(call.kids);
    nesting = outer;
    declaring = wasDeclaring;
    if (call.doubt != null) {
      dropAll(CauseForm.UNRESOLVED, call.at, call.doubt);
    }
  }

  private void loop(Loop loop) {
    if (loop.op == Op.ORANGE) {
      visit(loop.operand());
    }
    loops.add(new ArrayList<>());
    if (loop.op == Op.OFOR) {
      visit(new Ir[] {loop.condition(), loop.body(), loop.post()});
    } else {
      visit(new Ir[] {loop.key(), loop.element(), loop.body()});
    }
    for (Waiting waiting : loops.remove(loops.size() - 1)) {
      waiting.proof().blockers = blockers.of(waiting.candidate());
    }
  }

  private void assign(Ir[] targets, Ir[] values) {
    for (int i = 0; i < targets.length; i++) {
      Proof proof = assign(targets[i], values[i]);
      for (int later = i + 1; proof != null && later < values.length; later++) {
        proof.aliasedInSameAssignment =
            proof.aliasedInSameAssignment != null
                ? proof.aliasedInSameAssignment
                : SharedArrays.find(values[later], ((Name) targets[i]).variable);
      }
    }
  }

  /** Gives the proof if this is an append to a slice that is followed. */
  private @Nullable Proof assign(Ir target, Ir assigned) {
    Ir value = assigned;
    Variable variable = target instanceof Name name ? name.variable : null;
    if (variable != null && value.op == Op.MAYBE_CONV && value.implicit) {
      value = value.operand();
      if (value.op == Op.OMAKESLICE || value.op == Op.OSLICELIT) {
        drop(variable, CauseForm.UNRESOLVED, target.at, Unresolved.from(target.type).what());
      }
    }
    if (value instanceof Append append) {
      Proof proof = note(append, target);
      if (append.operand() instanceof Name operand && operand.variable == variable) {
        return selfAppend(proof, operand.variable);
      }
      visit(target);
      visit(append.kids);
    } else if (variable != null && (value.op == Op.ABSENT || makesNewArray(value))) {
      visit(value);
    } else {
      visit(target);
      visit(value);
    }
    return null;
  }

  private @Nullable Proof selfAppend(Proof proof, Variable variable) {
    visit(proof.append.rest());
    Candidate candidate = candidates.get(variable);
    if (candidate == null) {
      return null;
    }
    proof.followed = true;
    if (candidate.loopDepth < loops.size()) {
      loops.get(candidate.loopDepth).add(new Waiting(proof, candidate));
    } else {
      proof.blockers = blockers.of(candidate);
    }
    return proof;
  }

  /** A literal of an unresolved type that is later appended to can only be a slice's. */
  private static boolean makesNewArray(Ir value) {
    return value.op == Op.OMAKESLICE
        || value.op == Op.OSLICELIT
        || (value.op == Op.UNKNOWN && value.at instanceof Expr.Composite);
  }

  private Proof note(Append append, @Nullable Ir target) {
    Proof proof = new Proof(append, func, nesting.depth > 0 || func.isCopy, target);
    proof.mayBeDead = mayBeDead;
    proofs.add(proof);
    return proof;
  }

  private void drop(Variable variable, CauseForm form, Node at, String subject) {
    Candidate candidate = candidates.get(variable);
    if (candidate != null) {
      candidate.drop(cause(form, at, subject), nesting);
    }
  }

  private void dropAll(CauseForm form, Node at, String subject) {
    if (!candidates.isEmpty()) {
      blockers.dropAll(cause(form, at, subject), nesting);
    }
  }

  private Cause cause(CauseForm form, Node at, String subject) {
    return mayBeDead != null ? mayBeDead : new Cause(form, at, subject);
  }
}
