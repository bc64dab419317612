package noalias.alias;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.site.CauseKind;
import noalias.syntax.Node;

/**
 * Everything that drops candidates, in the order it is met. The compiler forgets a slice at the
 * first; keeping them all is what lets a miss name every cause.
 */
@SuppressWarnings("EnumOrdinal") // The tables live only for one walk.
final class Blockers {
  /** More of one kind would tell nothing, and would make a long function's report quadratic. */
  private static final int MOST_OF_A_KIND = 100;

  private record Blocker(Cause cause, Nesting nesting) {}

  /** A slice that the pass follows. */
  static final class Candidate {
    final int loopDepth;
    private final Node declaredAt;
    private final Nesting nesting;
    private final List<Cause> causes = new ArrayList<>();
    private final int[] counts = new int[CauseKind.values().length];
    private final int[] seen;

    private Candidate(Node declaredAt, int loopDepth, Nesting nesting, int[] seen) {
      this.declaredAt = declaredAt;
      this.loopDepth = loopDepth;
      this.nesting = nesting;
      this.seen = seen;
    }

    /** Another that is declared at the same point, and that nothing has dropped yet. */
    Candidate twin() {
      return new Candidate(declaredAt, loopDepth, nesting, seen.clone());
    }

    /** Drops this slice alone. */
    void drop(Cause cause, Nesting where) {
      Cause seenHere = where.seenFrom(nesting, cause);
      if (seenHere != null) {
        add(seenHere);
      } else if (cause.form() == CauseForm.UNRESOLVED) {
        add(new Cause(cause.form(), declaredAt, cause.subject()));
      } else {
        add(new Cause(CauseForm.PARAMETER, declaredAt, ""));
      }
    }

    @SuppressWarnings("ReferenceEquality")
    private void add(Cause cause) {
      for (int i = causes.size() - 1; i >= 0; i--) {
        Cause earlier = causes.get(i);
        if (earlier.kind() == cause.kind()
            && earlier.start() == cause.start()
            && earlier.end() == cause.end()) {
          return;
        }
      }
      if (!isFull(cause.kind())) {
        counts[cause.kind().ordinal()]++;
        causes.add(cause);
      }
    }

    private boolean isFull(CauseKind kind) {
      return counts[kind.ordinal()] >= MOST_OF_A_KIND;
    }
  }

  /**
   * Those that drop all slices, apart by the kind that they have to a slice of the function's own.
   */
  private final List<List<Blocker>> byKind = new ArrayList<>();

  Blockers() {
    for (int i = 0; i < CauseKind.values().length; i++) {
      byKind.add(new ArrayList<>(0));
    }
  }

  Candidate declare(Node at, int loopDepth, Nesting nesting) {
    int[] seen = new int[byKind.size()];
    for (int i = 0; i < seen.length; i++) {
      seen[i] = byKind.get(i).size();
    }
    return new Candidate(at, loopDepth, nesting, seen);
  }

  void dropAll(Cause cause, Nesting nesting) {
    Cause outermost = Objects.requireNonNull(nesting.seenFrom(Nesting.NONE, cause));
    byKind.get(outermost.kind().ordinal()).add(new Blocker(cause, nesting));
  }

  /** All that has dropped a slice since its declaration. */
  List<Cause> of(Candidate candidate) {
    for (CauseKind kind : CauseKind.values()) {
      List<Blocker> blockers = byKind.get(kind.ordinal());
      int next = candidate.seen[kind.ordinal()];
      for (; next < blockers.size() && !candidate.isFull(kind); next++) {
        candidate.drop(blockers.get(next).cause(), blockers.get(next).nesting());
      }
      candidate.seen[kind.ordinal()] = next;
    }
    return List.copyOf(candidate.causes);
  }
}
