package noalias.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import noalias.alias.AliasPass;
import noalias.alias.AppendVerdicts;
import noalias.alias.Obstacles;
import noalias.alias.Proof;
import noalias.defers.DeferKinds;
import noalias.escape.Escapes;
import noalias.escape.Passes;
import noalias.inline.Callees;
import noalias.inline.Inliner;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.site.Copies;
import noalias.site.Copy;
import noalias.site.DeferSite;
import noalias.site.Verdict;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.Pointers;
import noalias.types.Type;

/** What the passes make of the sites of one function, or one line of variables. It holds no IR. */
final class SiteOutcomes {
  /** A site that no pass has met is in dead code. */
  static final SiteOutcomes NONE = new SiteOutcomes(false);

  /** For passes that met a limit or crashed. */
  static final SiteOutcomes FAILED = new SiteOutcomes(true);

  private final boolean failed;
  private final IdentityHashMap<Node, AppendSite.Outcome> appends = new IdentityHashMap<>(4);
  private final IdentityHashMap<Node, DeferSite.Outcome> defers = new IdentityHashMap<>(4);

  private SiteOutcomes(boolean failed) {
    this.failed = failed;
  }

  /** Runs the passes, which change the IR. */
  static SiteOutcomes of(Lower.Lowered lowered, FileScope file, Callees callees, Copies copies) {
    SiteOutcomes outcomes = new SiteOutcomes(false);
    IdentityHashMap<Node, List<Proof>> proofs = new IdentityHashMap<>(4);
    Func declaration = lowered.func();
    Relevance relevance = new Relevance(declaration, lowered.sites());
    Inliner.run(declaration, callees, relevance::matters, relevance::mattersInside);
    for (Passes.Unit unit : Passes.afterInlining(declaration)) {
      Supplier<Escapes> escapes = Passes.escapes(unit, callees);
      for (Func func : unit.funcs()) {
        if (relevance.hasAppends()) {
          addProofs(func, proofs);
        }
        if (relevance.hasDefers()) {
          DeferKinds.of(func, escapes, outcomes.defers::putIfAbsent);
        }
      }
    }
    for (Ir site : lowered.sites()) {
      if (site instanceof Append append && proofs.containsKey(append.call)) {
        Obstacles obstacles = Obstacles.of(proofs.get(append.call), file.text());
        outcomes.appends.put(append.call, judge(append, obstacles, file, copies));
      }
    }
    return outcomes;
  }

  private static void addProofs(Func func, IdentityHashMap<Node, List<Proof>> proofs) {
    for (Proof proof : AliasPass.run(func)) {
      // A recursive function can inline itself, and so leave a copy of its own literal standing.
      if (proof.append.isSite || !proof.isInlined) {
        proofs.computeIfAbsent(proof.append.call, call -> new ArrayList<>(1)).add(proof);
      }
    }
  }

  private static AppendSite.Outcome judge(
      Append append, Obstacles obstacles, FileScope file, Copies copies) {
    Type element = append.type.sliceElement();
    AppendSite.Outcome own =
        AppendVerdicts.of(append.call, obstacles, element, Pointers.of(element), file.owner());
    Cause shared = obstacles.aliasedInSameAssignment;
    // Only a copy proves an append to a named result or a parameter.
    if (shared != null && own.aliasedInSameAssignment() == null) {
      for (Copy copy : copies.of(append.call)) {
        if (copy.aliasedInSameAssignment() != null) {
          return new AppendSite.Outcome(own.verdict(), own.proved(), own.causes(), shared);
        }
      }
    }
    return own;
  }

  AppendSite.Outcome at(Expr.Call append) {
    AppendSite.Outcome met = appends.get(append);
    return met != null
        ? met
        : new AppendSite.Outcome(unmet(), failed ? null : Boolean.FALSE, whyUnmet(append), null);
  }

  DeferSite.Outcome at(Stmt.Defer defer) {
    DeferSite.Outcome met = defers.get(defer);
    return met != null ? met : new DeferSite.Outcome(unmet(), List.of(), whyUnmet(defer));
  }

  private Verdict unmet() {
    return failed ? Verdict.UNKNOWN : Verdict.NOT_COMPILED;
  }

  private List<Cause> whyUnmet(Node site) {
    return failed
        ? List.of(new Cause(CauseForm.UNRESOLVED, site, "a function that could not be checked"))
        : List.of();
  }
}
