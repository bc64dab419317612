package noalias.alias;

import java.util.HashMap;
import java.util.Map;
import noalias.ir.Append;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.ir.Variable;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.syntax.Node;
import noalias.types.Type;

/**
 * Finds the uses of an old array that the alias pass meets only after it has proved the append, and
 * that so reach freed memory: golang/go#80697 and its kin.
 */
final class SharedArrays {
  private final Map<Ir, Proof> proofs;

  /** For each slice, the nearest such use in the code scanned so far, which is from the end. */
  private final Map<Variable, Node> uses = new HashMap<>();

  /** Whether the code runs before the append, so that it does harm only by keeping the array. */
  private final boolean runsFirst;

  private SharedArrays(Map<Ir, Proof> proofs, boolean runsFirst) {
    this.proofs = proofs;
    this.runsFirst = runsFirst;
  }

  /** All operands to the right of an append still see the old slice. */
  static void markAssignment(Ir[] targets, Ir[] values, Map<Ir, Proof> proofs) {
    int first = 0;
    while (first < values.length && !isSelfAppend(targets[first], values[first])) {
      first++;
    }
    SharedArrays later = new SharedArrays(proofs, false);
    for (int i = values.length - 1; i >= first; i--) {
      if (isSelfAppend(targets[i], values[i])) {
        later.mark(values[i]);
      }
      if (Global.isBlank(targets[i])) {
        later.scanHeader(values[i].op == Op.OINDEX ? values[i].operand() : values[i], false);
      } else {
        later.scan(values[i], false);
      }
      if (!(targets[i] instanceof Name)) {
        later.scan(targets[i], false);
      }
    }
  }

  /** A select evaluates all its cases before any body, and a switch does before its default. */
  static void markClauses(Ir statement, Map<Ir, Proof> proofs) {
    boolean select = statement.op == Op.OSELECT;
    Ir[] clauses = select ? statement.kids : statement.rest();
    boolean[] runsLast = new boolean[clauses.length];
    boolean any = false;
    for (int i = 0; i < clauses.length - 1; i++) {
      runsLast[i] =
          select
              || clauses[i].tests().kids.length == 0
              || (i > 0 && runsLast[i - 1] && fallsThrough(clauses[i - 1]));
      any |= runsLast[i];
    }
    SharedArrays later = new SharedArrays(proofs, true);
    for (int i = clauses.length - 1; any && i >= 0; i--) {
      if (runsLast[i] && !later.uses.isEmpty()) {
        clauses[i].body().visit(later::mark);
      }
      later.scan(clauses[i].tests(), false);
    }
  }

  private static boolean fallsThrough(Ir clause) {
    Ir[] body = clause.body().kids;
    return body.length > 0 && body[body.length - 1].op == Op.OFALL;
  }

  private static boolean isSelfAppend(Ir target, Ir value) {
    return value instanceof Append append
        && append.operand() instanceof Name operand
        && target instanceof Name assigned
        && assigned.variable == operand.variable;
  }

  private void mark(Ir node) {
    Proof proof = proofs.get(node);
    if (proof != null && proof.append.operand() instanceof Name slice) {
      Node use = uses.get(slice.variable);
      if (use != null) {
        proof.aliasedInSameAssignment = new Cause(CauseForm.ALIASED, use, slice.variable.name);
      }
    }
  }

  /** The variable's address, or a closure over it, reaches the old array only if a call gets it. */
  private void scan(Ir value, boolean inCall) {
    if (value instanceof Name name) {
      if (inCall || !runsFirst) {
        uses.put(name.variable, name.at);
      }
      return;
    }
    if (value instanceof Closure closure && inCall) {
      closure.func.captured.forEach(variable -> uses.put(variable, value.at));
    }
    if (value instanceof Call call && call.inlined != null) {
      scan(call.inlined.written(), inCall);
      if (call.inlined.target() instanceof Closure closure) {
        closure.func.captured.forEach(variable -> uses.put(variable, value.at));
      }
      return;
    }
    for (Ir statement : value.init) {
      scan(statement, inCall);
    }
    for (Ir kid : value.kids) {
      if (runsFirst && value.op == Op.OADDR && kid.outerValue().op == Op.OINDEX) {
        scan(kid.outerValue().operand(), inCall);
      } else if (isHarmless(value, kid, inCall)) {
        scanHeader(kid, inCall);
      } else {
        scan(kid, inCall || value instanceof Call);
      }
    }
  }

  private boolean isHarmless(Ir user, Ir operand, boolean inCall) {
    return switch (user.op) {
      case OLEN, OCAP -> true;
      case OARITH -> operand.type.structure() instanceof Type.Slice; // A comparison with nil.
      case OINDEX -> runsFirst;
      case OADDR -> operand instanceof Name && !inCall;
      default -> false;
    };
  }

  private void scanHeader(Ir slice, boolean inCall) {
    if (slice.op == Op.OSLICE || slice.op == Op.OCONVNOP) {
      scanHeader(slice.operand(), inCall);
      for (Ir bound : slice.rest()) {
        scan(bound, inCall);
      }
    } else if (!(slice instanceof Name)) {
      scan(slice, inCall);
    }
  }
}
