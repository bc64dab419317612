package noalias.rewrite;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import noalias.inspect.Code;
import noalias.inspect.FinalLength;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.patch.Fix;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best fix for each slice of a file, and proves it by analysing the fixed text. One
 * analysis tries a fix in every declaration at once, so their number does not grow with the file.
 */
public final class Prover {
  /** Each slice of a declaration needs an analysis of its own, so more would not be linear. */
  public static final int MOST_SLICES = 16;

  private record Attempt(int declaration, Growth growth, Proposal proposal) {}

  private final FileSites file;
  private final boolean unsafeFixes;
  private final Map<Integer, Deque<Attempt>> waiting = new TreeMap<>();
  private final Map<Integer, Fix> proved = new HashMap<>();

  public Prover(FileSites file, boolean unsafeFixes) {
    this.file = file;
    this.unsafeFixes = unsafeFixes;
  }

  /** Proposes fixes for the slices of the declaration with this index. */
  public void add(int declaration, List<Growth> slices) {
    if (slices.isEmpty() || slices.size() > MOST_SLICES || hasGoto(slices.get(0).code())) {
      return;
    }
    for (Growth growth : slices) {
      FinalLength length = FinalLength.of(growth);
      if (length != null && !length.fits()) {
        add(declaration, growth, Preallocation.propose(growth, length, unsafeFixes));
      }
      add(declaration, growth, Freeing.propose(growth));
    }
  }

  private void add(int declaration, Growth growth, @Nullable Proposal proposal) {
    if (proposal != null) {
      waiting
          .computeIfAbsent(declaration, unused -> new ArrayDeque<>())
          .add(new Attempt(declaration, growth, proposal));
    }
  }

  /** A goto may not jump over a new declaration, and makes source order say little. */
  private static boolean hasGoto(Code code) {
    for (Stmt.Branch branch : Nodes.all(Stmt.Branch.class, code.root())) {
      if (branch.kind() == Stmt.BranchKind.GOTO) {
        return true;
      }
    }
    return false;
  }

  /** The first proposal that holds for each slice, by the offset of its first missed append. */
  public Map<Integer, Fix> prove() {
    while (true) {
      List<Attempt> round = new ArrayList<>();
      for (Deque<Attempt> queue : waiting.values()) {
        queue.removeIf(attempt -> proved.containsKey(attempt.growth.first().offset()));
        if (!queue.isEmpty()) {
          round.add(queue.remove());
        }
      }
      if (round.isEmpty()) {
        return proved;
      }
      attempt(round);
    }
  }

  private void attempt(List<Attempt> attempts) {
    List<Fix> fixes = new ArrayList<>();
    BitSet edited = new BitSet();
    for (Attempt attempt : attempts) {
      fixes.add(attempt.proposal.fix());
      edited.set(attempt.declaration);
    }
    FileSites after = Edits.reanalyse(file, fixes);
    BitSet worse = Regressions.between(file, after);
    BitSet bystanders = (BitSet) worse.clone();
    bystanders.andNot(edited);
    if (bystanders.isEmpty() && after.failures().size() <= file.failures().size()) {
      for (Attempt attempt : attempts) {
        if (!worse.get(attempt.declaration) && holds(attempt, after)) {
          proved.put(attempt.growth.first().offset(), attempt.proposal.fix());
        }
      }
    } else if (attempts.size() > 1) {
      // One of them changed what is inlined elsewhere: find out which.
      attempt(attempts.subList(0, attempts.size() / 2));
      attempt(attempts.subList(attempts.size() / 2, attempts.size()));
    }
  }

  private static boolean holds(Attempt attempt, FileSites after) {
    DeclarationSites fixed = after.declarations().get(attempt.declaration);
    List<Site> sites = attempt.growth.code().sites();
    for (int i = 0; i < sites.size(); i++) {
      for (AppendSite claimed : attempt.proposal.freed()) {
        if (claimed.offset() == sites.get(i).offset()
            && fixed.sites().get(i).verdict() != Verdict.FREED) {
          return false;
        }
      }
    }
    // Only resolution can see a name that another file of the package redeclares.
    Code code = new Code(after.source().text(), fixed);
    for (String spelling : attempt.proposal.predeclared()) {
      for (Expr.Name name : code.names(spelling)) {
        if (code.semantics().referentOf(name) != null && !code.isPredeclared(name, spelling)) {
          return false;
        }
      }
    }
    return true;
  }
}
