package noalias.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import noalias.alias.AliasPass;
import noalias.alias.AppendVerdicts;
import noalias.alias.Obstacles;
import noalias.alias.Proof;
import noalias.defers.DeferKinds;
import noalias.escape.CalleeGraphs;
import noalias.escape.Escapes;
import noalias.escape.Passes;
import noalias.inline.Callees;
import noalias.inline.Inliner;
import noalias.ir.Append;
import noalias.ir.Defer;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Observer;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.Copies;
import noalias.site.Copy;
import noalias.site.DeclarationSites;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.site.facts.Facts;
import noalias.syntax.Decl;
import noalias.syntax.Node;
import noalias.types.Pointers;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Compiles one function, or one line of variables, as far as its verdicts need. */
final class Compilation {
  private static final Comparator<Site> BY_POSITION = Comparator.comparingInt(Site::offset);

  private final Lower.Lowered lowered;
  private final String name;
  private final Callees callees;
  private final Copies copies;
  private final IdentityHashMap<Node, List<Proof>> proofs = new IdentityHashMap<>(4);
  private final IdentityHashMap<Node, DeferSite> defers = new IdentityHashMap<>(4);

  private Compilation(Lower.Lowered lowered, String name, Callees callees, Copies copies) {
    this.copies = copies;
    this.lowered = lowered;
    this.name = name;
    this.callees = callees;
  }

  /** {@code known} are its facts if a screen has asked for them, which saves lowering it again. */
  static DeclarationSites function(
      FuncSymbol function, @Nullable Facts known, Callees callees, Copies copies) {
    Decl declaration = known != null ? known.declaration() : function.declaration().pinned();
    List<Site> sites = List.of();
    if (function.outline().mayHoldSites()) {
      Lower.Lowered lowered = known != null ? known.lowered() : Lower.function(function);
      sites = sitesOf(function, Objects.requireNonNull(lowered), callees, copies);
    }
    Supplier<Facts> facts = () -> known != null ? known : Facts.of(function);
    return function(function, declaration, sites, facts, new CalleeGraphs(callees), copies);
  }

  /** The proof of a fix seldom needs the verdicts of the revised function. */
  static DeclarationSites revised(FuncSymbol function, CalleeGraphs graphs) {
    List<Site> sites =
        new LazySites(
            () -> sitesOf(function, Lower.function(function), graphs.callees(), Copies.NONE));
    Decl declaration = function.declaration().pinned();
    return function(function, declaration, sites, () -> Facts.of(function), graphs, Copies.NONE);
  }

  private static List<Site> sitesOf(
      FuncSymbol function, Lower.Lowered lowered, Callees callees, Copies copies) {
    Compilation compilation = new Compilation(lowered, function.nameInPackage(), callees, copies);
    if (!function.name().equals("_")) {
      compilation.compile();
    }
    return compilation.sites(function.file());
  }

  private static DeclarationSites function(
      FuncSymbol function,
      Decl declaration,
      List<Site> sites,
      Supplier<Facts> facts,
      CalleeGraphs graphs,
      Copies copies) {
    FileScope file = function.file();
    return new DeclarationSites(
        declaration,
        function.nameInPackage(),
        sites,
        facts,
        LazyStorage.of(function, graphs),
        copies,
        new Revisions(file, function.outline().directives(), graphs));
  }

  static DeclarationSites variables(
      Decl.Group group, FileScope file, Callees callees, Copies copies) {
    List<Site> sites = new ArrayList<>();
    for (Decl.Spec spec : group.specs()) {
      Decl.ValueSpec variables = (Decl.ValueSpec) spec;
      Lower.Lowered lowered = Lower.initializer(variables, file, Observer.NONE);
      Compilation compilation =
          new Compilation(lowered, variables.names().get(0).name(), callees, copies);
      compilation.compile();
      sites.addAll(compilation.sites(file));
    }
    CalleeGraphs graphs = new CalleeGraphs(callees);
    return new DeclarationSites(
        group,
        "",
        sites,
        () -> Facts.of(group, file),
        LazyStorage.of(group, file, graphs),
        copies,
        new Revisions(file, List.of(), graphs));
  }

  private void compile() {
    if (lowered.sites().isEmpty()) {
      return;
    }
    Func declaration = lowered.func();
    Relevance relevance = new Relevance(declaration, lowered.sites());
    Inliner.run(declaration, callees, relevance::matters, relevance::mattersInside);
    for (Passes.Unit unit : Passes.afterInlining(declaration)) {
      Supplier<Escapes> escapes = Passes.escapes(unit, callees);
      for (Func func : unit.funcs()) {
        if (relevance.hasAppends()) {
          AliasPass.run(func).forEach(this::add);
        }
        if (relevance.hasDefers()) {
          for (DeferSite site : DeferKinds.of(func, name, escapes)) {
            defers.putIfAbsent(site.statement(), site);
          }
        }
      }
    }
  }

  private void add(Proof proof) {
    // A recursive function can inline itself, and so leave a copy of its own literal standing.
    if (proof.append.isSite || !proof.isInlined) {
      proofs.computeIfAbsent(proof.append.call, call -> new ArrayList<>(1)).add(proof);
    }
  }

  /** A site that no pass has met is in dead code. */
  private List<Site> sites(FileScope file) {
    List<Site> sites = new ArrayList<>();
    for (Ir site : lowered.sites()) {
      if (site instanceof Append append) {
        sites.add(site(append, file));
      } else if (site instanceof Defer defer) {
        DeferSite dead =
            new DeferSite(defer.statement, name, Verdict.NOT_COMPILED, List.of(), List.of());
        sites.add(defers.getOrDefault(defer.statement, dead));
      }
    }
    sites.sort(BY_POSITION);
    return sites;
  }

  private AppendSite site(Append append, FileScope file) {
    List<Proof> found = proofs.get(append.call);
    if (found == null) {
      return new AppendSite(append.call, name, Verdict.NOT_COMPILED, false, List.of(), null);
    }
    Type element = append.type.sliceElement();
    Obstacles obstacles = Obstacles.of(found, file.text());
    AppendSite site =
        AppendVerdicts.of(
            append.call, name, obstacles, element, Pointers.of(element), file.owner());
    Cause shared = obstacles.aliasedInSameAssignment;
    // Only a copy proves an append to a named result or a parameter.
    if (shared != null && site.aliasedInSameAssignment() == null) {
      for (Copy copy : copies.of(site)) {
        if (copy.aliasedInSameAssignment() != null) {
          return new AppendSite(
              append.call, name, site.verdict(), site.proved(), site.causes(), shared);
        }
      }
    }
    return site;
  }
}
