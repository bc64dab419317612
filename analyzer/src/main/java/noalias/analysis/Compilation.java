package noalias.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import noalias.alias.AppendVerdicts;
import noalias.defers.DeferKinds;
import noalias.escape.CalleeGraphs;
import noalias.ir.Append;
import noalias.ir.Defer;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Observer;
import noalias.site.AppendSite;
import noalias.site.Copies;
import noalias.site.DeclarationSites;
import noalias.site.DeferReason;
import noalias.site.DeferSite;
import noalias.site.LazyList;
import noalias.site.Site;
import noalias.site.facts.Facts;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Lazy;
import org.jspecify.annotations.Nullable;

/** Lowers one function, or one declaration of variables, and lists its sites. */
final class Compilation {
  /** When the passes run. */
  interface Timing {
    Timing AT_ONCE = passes -> Lazy.of(passes.get())::get;

    Supplier<SiteOutcomes> schedule(Supplier<SiteOutcomes> passes);
  }

  private static final Comparator<Site> BY_POSITION = Comparator.comparingInt(Site::offset);

  private final FileScope file;
  private final CalleeGraphs graphs;
  private final Copies copies;
  private final Timing timing;

  Compilation(FileScope file, CalleeGraphs graphs, Copies copies, Timing timing) {
    this.file = file;
    this.graphs = graphs;
    this.copies = copies;
    this.timing = timing;
  }

  /** {@code known} are its facts if a screen has asked for them, which saves lowering it again. */
  DeclarationSites function(FuncSymbol function, @Nullable Facts known) {
    Decl declaration = known != null ? known.declaration() : function.declaration().pinned();
    List<Site> sites = List.of();
    if (function.outline().mayHoldSites()) {
      Lower.Lowered lowered = known != null ? known.lowered() : Lower.function(function);
      sites = sitesOf(function, Objects.requireNonNull(lowered));
    }
    return function(function, declaration, sites, () -> known != null ? known : Facts.of(function));
  }

  /** The proof of a fix seldom needs the sites of the revised function. */
  DeclarationSites revised(FuncSymbol function) {
    List<Site> sites = new LazyList<>(() -> sitesOf(function, Lower.function(function)));
    return function(function, function.declaration().pinned(), sites, () -> Facts.of(function));
  }

  private DeclarationSites function(
      FuncSymbol function, Decl declaration, List<Site> sites, Supplier<Facts> facts) {
    return new DeclarationSites(
        declaration,
        function.nameInPackage(),
        sites,
        facts,
        LazyStorage.of(function, graphs),
        copies,
        new Revisions(file, function.outline().directives(), graphs));
  }

  DeclarationSites variables(Decl.Group group) {
    List<Site> sites = new ArrayList<>();
    for (Decl.Spec spec : group.specs()) {
      Decl.ValueSpec variables = (Decl.ValueSpec) spec;
      Lower.Lowered lowered = Lower.initializer(variables, file, Observer.NONE);
      sites.addAll(sitesOf(lowered, variables.names().get(0).name(), true));
    }
    return new DeclarationSites(
        group,
        "",
        sites,
        () -> Facts.of(group, file),
        LazyStorage.of(group, file, graphs),
        copies,
        new Revisions(file, List.of(), graphs));
  }

  private List<Site> sitesOf(FuncSymbol function, Lower.Lowered lowered) {
    return sitesOf(lowered, function.nameInPackage(), !function.name().equals("_"));
  }

  private List<Site> sitesOf(Lower.Lowered lowered, String name, boolean isCompiled) {
    if (lowered.sites().isEmpty()) {
      return List.of();
    }
    Set<Ir> gated = isCompiled ? gatedAppends(lowered.func()) : Set.of();
    Map<Defer, List<DeferReason>> onHeap =
        isCompiled && lowered.sites().stream().anyMatch(Defer.class::isInstance)
            ? DeferKinds.heapReasons(lowered.func())
            : Map.of();
    Supplier<SiteOutcomes> outcomes =
        isCompiled
            ? timing.schedule(() -> SiteOutcomes.of(lowered, file, graphs.callees(), copies))
            : () -> SiteOutcomes.NONE;
    List<Site> sites = new ArrayList<>();
    for (Ir site : lowered.sites()) {
      if (site instanceof Append append) {
        Expr.Call call = append.call;
        sites.add(
            new AppendSite(call, name, gated.contains(append), () -> outcomes.get().at(call)));
      } else if (site instanceof Defer defer) {
        Stmt.Defer statement = defer.statement;
        sites.add(
            new DeferSite(
                statement,
                name,
                onHeap.getOrDefault(defer, List.of()),
                () -> outcomes.get().at(statement)));
      }
    }
    sites.sort(BY_POSITION);
    return sites;
  }

  private Set<Ir> gatedAppends(Func declaration) {
    Set<Ir> gated = new HashSet<>();
    for (Func func : declaration.withClosures()) {
      func.body.visit(
          node -> {
            if (node instanceof Append append && AppendVerdicts.isGated(append, file.owner())) {
              gated.add(append);
            }
          });
    }
    return gated;
  }
}
