package noalias.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import noalias.alias.AliasPass;
import noalias.alias.Proof;
import noalias.inline.Callees;
import noalias.inline.Inliner;
import noalias.ir.Func;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.Observer;
import noalias.resolve.PackageScope;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.syntax.Node;
import noalias.types.Member;

/**
 * Inlining a function copies the function literals in it, and the compiler inlines nothing into
 * such a copy. So an append that only inlined calls block is proved in the copy, which is the code
 * that the function's callers run, and the compiler reports that at the append itself.
 */
final class LiteralCopies {
  private final Callees callees;

  /** The literals whose copy would settle something, with the proofs that it would have. */
  private final IdentityHashMap<Node, List<Proof>> wanted = new IdentityHashMap<>();

  private final List<Proof> found = new ArrayList<>();

  private LiteralCopies(Callees callees) {
    this.callees = callees;
  }

  /** The proofs in copies that callers make, in its own package and in the selected ones. */
  static List<Proof> inCallers(FuncSymbol function, List<Proof> own, Callees callees) {
    Set<Node> blocked = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Proof proof : own) {
      if (proof.place != Proof.Place.DECLARATION && isBlockedByInlining(proof)) {
        blocked.add(proof.append.call);
      }
    }
    if (blocked.isEmpty() || !callees.mayBeInlined(function)) {
      return List.of();
    }
    LiteralCopies copies = new LiteralCopies(callees);
    for (Func literal : compiled(Lower.function(function, Observer.NONE).func())) {
      List<Proof> proofs = new ArrayList<>();
      AliasPass.run(literal, proofs);
      proofs.removeIf(proof -> !proof.holds() || !blocked.contains(proof.append.call));
      if (!proofs.isEmpty()) {
        copies.wanted.put(literal.at, proofs);
      }
    }
    PackageScope owner = function.file().owner();
    copies.search(function, owner);
    if (!copies.wanted.isEmpty() && Member.isExported(function.name())) {
      owner.program().importersOf(owner).forEach(importer -> copies.search(function, importer));
    }
    return copies.found;
  }

  private static boolean isBlockedByInlining(Proof proof) {
    for (Cause blocker : proof.blockers) {
      if (blocker.kind() == CauseKind.INLINED_CALL || proof.place == Proof.Place.INLINED) {
        return true;
      }
    }
    return false;
  }

  private static List<Func> compiled(Func declaration) {
    List<Func> funcs = new ArrayList<>();
    Passes.afterInlining(declaration).forEach(unit -> funcs.addAll(unit.funcs()));
    return funcs;
  }

  private void search(FuncSymbol function, PackageScope in) {
    for (Mention mention :
        wanted.isEmpty() ? List.<Mention>of() : Mentions.of(function.name(), in)) {
      for (Func caller : wanted.isEmpty() ? List.<Func>of() : Lower.all(mention)) {
        Inliner.run(caller, callees);
        for (Func closure : compiled(caller)) {
          List<Proof> proofs = closure.isCopy ? wanted.remove(closure.at) : null;
          found.addAll(proofs == null ? List.of() : proofs);
        }
      }
    }
  }
}
