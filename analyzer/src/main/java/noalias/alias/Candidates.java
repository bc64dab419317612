package noalias.alias;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.alias.Blockers.Candidate;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Variable;
import noalias.site.Cause;
import noalias.syntax.Node;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** The slices that one walk follows, and the appends that wait for the end of a loop. */
final class Candidates {
  private record Waiting(Proof proof, Candidate candidate) {}

  private final Blockers blockers = new Blockers();
  private final Map<Variable, Candidate> variables = new HashMap<>();

  /** For each open loop, the appends that are decided at its end. */
  private final List<List<Waiting>> loops = new ArrayList<>();

  /** Those of the outermost loop or append around the walk, within one inlined body. */
  @Nullable StandIns standIns;

  void declare(Variable variable, Nesting nesting) {
    Type structure = variable.type.structure();
    if (structure instanceof Type.Slice || structure instanceof Unresolved) {
      variables.put(variable, blockers.declare(variable.at, loops.size(), nesting));
    }
  }

  /** Gives those that were open before, to be put back at the end of {@code code}. */
  @Nullable StandIns openStandIns(Node code, Nesting nesting) {
    StandIns outer = standIns;
    if (outer == null) {
      standIns = new StandIns(blockers.declare(code, loops.size(), nesting));
    }
    return outer;
  }

  boolean isDeclared(Ir value) {
    return value instanceof Name name && variables.containsKey(name.variable);
  }

  @Nullable Candidate of(Ir value) {
    Candidate declared = value instanceof Name name ? variables.get(name.variable) : null;
    return declared != null || standIns == null ? declared : standIns.of(value);
  }

  void dropAll(Cause cause, Nesting where) {
    if (!variables.isEmpty() || standIns != null) {
      blockers.dropAll(cause, where);
    }
  }

  /** Now, or else at the end of the outermost loop that has begun since the declaration. */
  void decide(Proof proof, Candidate candidate) {
    if (candidate.loopDepth < loops.size()) {
      loops.get(candidate.loopDepth).add(new Waiting(proof, candidate));
    } else {
      proof.blockers = blockers.of(candidate);
    }
  }

  void enterLoop() {
    loops.add(new ArrayList<>());
  }

  void leaveLoop() {
    for (Waiting waiting : loops.remove(loops.size() - 1)) {
      waiting.proof().blockers = blockers.of(waiting.candidate());
    }
  }
}
