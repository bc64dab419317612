package noalias.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import noalias.alias.AliasPass;
import noalias.alias.Proof;
import noalias.defers.DeferKinds;
import noalias.escape.Escapes;
import noalias.inline.Callees;
import noalias.ir.Append;
import noalias.ir.Defer;
import noalias.ir.Func;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Variable;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Observer;
import noalias.site.DeclarationSites;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.syntax.Decl;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Runs the compiler's passes on one declaration, in the compiler's order. */
final class Compilation {
  private final FileScope file;
  private final Callees callees;
  private @Nullable Escapes escapes;

  Compilation(FileScope file, Callees callees) {
    this.file = file;
    this.callees = callees;
  }

  DeclarationSites function(FuncSymbol function) {
    Lower.Lowered lowered = Lower.function(function, Observer.NONE);
    List<Site> sites = sites(lowered, function.nameInPackage(), !function.name().equals("_"));
    return new DeclarationSites(
        function.declaration(),
        sites,
        () -> Meanings.of(function.declaration(), file, heard -> Lower.function(function, heard)));
  }

  DeclarationSites variables(Decl.Group group) {
    List<Site> sites = new ArrayList<>();
    for (Decl.Spec spec : group.specs()) {
      Decl.ValueSpec variables = (Decl.ValueSpec) spec;
      Lower.Lowered lowered = Lower.initializer(variables, file, Observer.NONE);
      sites.addAll(sites(lowered, variables.names().get(0).name(), true));
    }
    return new DeclarationSites(
        group, sites, () -> Meanings.of(group, file, heard -> hear(group, heard)));
  }

  private void hear(Decl.Group group, Observer observer) {
    for (Decl.Spec spec : group.specs()) {
      Lower.initializer((Decl.ValueSpec) spec, file, observer);
    }
  }

  private List<Site> sites(Lower.Lowered lowered, String name, boolean compiled) {
    Func declaration = lowered.func();
    IdentityHashMap<Node, List<Proof>> proofs = new IdentityHashMap<>();
    IdentityHashMap<Node, DeferSite> defers = new IdentityHashMap<>();
    if (compiled && !lowered.sites().isEmpty()) {
      escapes = null;
      if (hangsOnInlining(lowered.sites())) {
        Passes.withInlining(declaration, callees);
      } else {
        Passes.withoutInlining(declaration);
      }
      List<Proof> found = new ArrayList<>();
      boolean hasDefers = lowered.sites().stream().anyMatch(site -> site instanceof Defer);
      for (Func func : declaration.withClosures()) {
        AliasPass.run(func, found);
        for (DeferSite site :
            hasDefers
                ? DeferKinds.of(func, name, () -> escapesOf(declaration))
                : List.<DeferSite>of()) {
          defers.putIfAbsent(site.statement(), site);
        }
      }
      if (declaration.symbol != null) {
        found.addAll(LiteralCopies.inCallers(declaration.symbol, found, callees));
      }
      for (Proof proof : found) {
        proofs.computeIfAbsent(proof.append.call, call -> new ArrayList<>(1)).add(proof);
      }
    }
    escapes = null;
    List<Site> sites = new ArrayList<>();
    for (Ir site : lowered.sites()) {
      if (site instanceof Append append) {
        sites.add(
            AppendVerdicts.of(append, proofs.getOrDefault(append.call, List.of()), name, file));
      } else if (site instanceof Defer defer) {
        DeferSite dead =
            new DeferSite(defer.statement, name, Verdict.NOT_COMPILED, List.of(), List.of());
        sites.add(defers.getOrDefault(defer.statement, dead));
      }
    }
    sites.sort(Comparator.comparingInt(Site::offset));
    return sites;
  }

  /** Most appends are to a field or a parameter, and no callee needs to be read for those. */
  private static boolean hangsOnInlining(List<Ir> sites) {
    for (Ir site : sites) {
      if (!(site instanceof Append append)
          || (append.kids[0] instanceof Name operand
              && append.capturedBy == null
              && (operand.variable.storage != Variable.Storage.PPARAM
                  || operand.variable.owner.parent != null))) {
        return true;
      }
    }
    return false;
  }

  private Escapes escapesOf(Func declaration) {
    if (escapes == null) {
      escapes = new Escapes(declaration, this::compileCallee);
    }
    return escapes;
  }

  private Func compileCallee(FuncRef callee) {
    Func func = Lower.callee(callee.symbol, callee.shapes, statement -> {});
    return Passes.withInlining(func, callees);
  }
}
