package noalias.alias;

import java.util.LinkedHashMap;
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
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/**
 * The compiler's {@code escape/alias.go}: one walk in order, with no control-flow graph. Named
 * results and parameters are followed too, as if they were locals, to tell what else would block
 * them.
 */
public final class AliasPass {
  private final Func func;
  private final Map<Ir, Proof> proofs = new LinkedHashMap<>();
  private final Candidates candidates = new Candidates();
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
      pass.candidates.declare(result, Nesting.NONE);
    }
    for (Variable parameter : func.parameters) {
      pass.candidates.declare(parameter, Nesting.NONE);
    }
    pass.visit(func.body);
    return List.copyOf(pass.proofs.values());
  }

  private void visit(Ir node) {
    drop(node, CauseForm.ALIASED, null);
    if (node instanceof Call call) {
      call(call);
      return;
    }
    visit(node.init);
    switch (node.op) {
      case ODCL -> candidates.declare(node.declared(), declaring);
      case OAS -> assign(node.target(), node.value());
      case OAS2 -> assign(node.targets(), node.values());
      case OFOR, ORANGE -> loop((Loop) node);
      case OLEN, OCAP -> passOver(node.operand());
      case OCLOSURE -> dropAll(Forms.ofClosure(((Closure) node).func), node.at, "");
      case OLABEL, OGOTO -> dropAll(Forms.ofJump((Jump) node), node.at, ((Jump) node).subject);
      case OAPPEND -> append((Append) node, null);
      case ORETURN -> leave(node);
      case OSWITCH, OSELECT -> {
        visit(node.kids);
        SharedArrays.markClauses(node, proofs);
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

  private void call(Call call) {
    Nesting outer = nesting;
    Nesting wasDeclaring = declaring;
    Nesting inner = call.inlined != null ? outer.enter(call, call.inlined) : outer;
    declaring = inner;
    visit(call.init);
    StandIns outerStandIns = candidates.standIns;
    candidates.standIns = call.inlined != null ? null : outerStandIns;
    nesting = inner;
    visit(call.kids);
    nesting = outer;
    declaring = wasDeclaring;
    candidates.standIns = outerStandIns;
    if (call.doubt != null) {
      dropAll(CauseForm.UNRESOLVED, call.at, call.doubt);
    }
  }

  private void loop(Loop loop) {
    if (loop.op == Op.ORANGE) {
      visit(loop.operand());
    }
    StandIns outer = candidates.openStandIns(loop.at, nesting);
    candidates.enterLoop();
    if (loop.op == Op.OFOR) {
      visit(new Ir[] {loop.condition(), loop.body(), loop.post()});
    } else {
      visit(new Ir[] {loop.key(), loop.element(), loop.body()});
    }
    candidates.leaveLoop();
    candidates.standIns = outer;
  }

  private void assign(Ir[] targets, Ir[] values) {
    for (int i = 0; i < targets.length; i++) {
      assign(targets[i], values[i]);
    }
    SharedArrays.markAssignment(targets, values, proofs);
  }

  /** In an inlined copy, it assigns to the results. */
  private void leave(Ir statement) {
    visit(statement.kids);
    Ir[] results = new Ir[func.results.size()];
    for (int i = 0; i < results.length; i++) {
      results[i] = func.results.get(i).use(statement.at);
    }
    if (statement.kids.length == 0) {
      visit(results);
    } else if (results.length > 1 && results.length == statement.kids.length) {
      SharedArrays.markAssignment(results, statement.kids, proofs);
    }
  }

  private void assign(Ir target, Ir assigned) {
    Ir value = assigned;
    if (target instanceof Name && value.op == Op.MAYBE_CONV && value.implicit) {
      value = value.operand();
      if (value.op == Op.OMAKESLICE || value.op == Op.OSLICELIT) {
        drop(target, CauseForm.UNRESOLVED, Unresolved.from(target.type).what());
      }
    }
    if (value instanceof Append append) {
      append(append, target);
      return;
    }
    if (value.op == Op.ABSENT || makesNewArray(value)) {
      passOver(target);
    } else {
      visit(target);
    }
    visit(value);
  }

  private void append(Append append, @Nullable Ir target) {
    Proof proof = new Proof(append, func, nesting.depth > 0, target);
    proof.mayBeDead = mayBeDead;
    proofs.put(append, proof);
    StandIns outer = candidates.openStandIns(append.at, nesting);
    Candidate candidate = candidates.of(append.operand());
    if (target != null && candidate != null && candidates.of(target) == candidate) {
      proof.followed = candidates.isDeclared(target);
      passOver(target);
      passOver(append.operand());
      visit(append.rest());
    } else {
      visit(target == null ? Ir.NONE : new Ir[] {target});
      visit(append.kids);
    }
    if (candidate != null) {
      candidates.decide(proof, candidate);
    }
    candidates.standIns = outer;
  }

  /** Visits a slice whose array is not used, as in {@code len(s)}. */
  private void passOver(Ir slice) {
    if (slice instanceof Name || candidates.of(slice) != null) {
      visit(slice.init);
      visit(slice.kids);
    } else {
      visit(slice);
    }
  }

  /** A literal of an unresolved type that is later appended to can only be a slice's. */
  private static boolean makesNewArray(Ir value) {
    return value.op == Op.OMAKESLICE
        || value.op == Op.OSLICELIT
        || (value.op == Op.UNKNOWN && value.at instanceof Expr.Composite);
  }

  private void drop(Ir slice, CauseForm form, @Nullable String subject) {
    Candidate candidate = candidates.of(slice);
    if (candidate != null) {
      candidate.drop(
          cause(form, slice.at, subject != null ? subject : StandIns.nameOf(slice)), nesting);
    }
  }

  private void dropAll(CauseForm form, Node at, String subject) {
    candidates.dropAll(cause(form, at, subject), nesting);
  }

  private Cause cause(CauseForm form, Node at, String subject) {
    return mayBeDead != null ? mayBeDead : new Cause(form, at, subject);
  }
}
