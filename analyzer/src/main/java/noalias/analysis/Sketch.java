package noalias.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import noalias.analysis.copies.CopyFinder;
import noalias.escape.CalleeGraphs;
import noalias.inline.Callees;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.lower.Lower;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Types;
import noalias.site.AppendSite;
import noalias.site.Copies;
import noalias.site.DeclarationSites;
import noalias.site.Screen;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.site.facts.Facts;
import noalias.site.storage.Storage;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.TopLevel;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A function as a {@link Screen} sees it. It is typed only if the screen asks for its facts. */
final class Sketch implements Supplier<Facts> {
  private final TopLevel outline;

  /** Holds on to the body, so that the facts and the verdicts are about one tree. */
  private final Decl.Func declaration;

  private final Prospects prospects;
  private final Supplier<FileScope> scope;
  private @Nullable Facts facts;

  Sketch(TopLevel outline, Decl.Func declaration, Prospects prospects, Supplier<FileScope> scope) {
    this.outline = outline;
    this.declaration = declaration;
    this.prospects = prospects;
    this.scope = scope;
  }

  /** Null if the function gets no finding. */
  @Nullable DeclarationSites screen(
      Screen screen, SourceText text, Callees callees, CopyFinder copyFinder) {
    DeclarationSites sketch =
        new DeclarationSites(
            declaration,
            misses(""),
            this,
            Storage.UNKNOWN,
            Copies.NONE,
            (revised, imports) -> null);
    Screen.Need need = screen.needOf(text, sketch, this::typeOf);
    if (need == Screen.Need.NOTHING && !mayHaveMisled()) {
      return null;
    }
    FuncSymbol function = function();
    Copies copies = copyFinder.of(scope.get(), outline);
    List<Site> sites =
        need == Screen.Need.SKETCH && allAppendsAreCompiled()
            ? misses(function.nameInPackage())
            : Compilation.sitesOf(function, lowered(), callees, copies);
    return Compilation.function(
        function, declaration, sites, this, new CalleeGraphs(callees), copies);
  }

  private List<Site> misses(String function) {
    List<Site> sites = new ArrayList<>(prospects.appends().size());
    for (Expr.Call call : prospects.appends()) {
      sites.add(new AppendSite(call, function, Verdict.MISSED, null, List.of(), null));
    }
    return sites;
  }

  @Override
  public Facts get() {
    if (facts == null) {
      facts = Facts.of(function(), declaration);
    }
    return facts;
  }

  /** The IR that the facts were read from, which saves lowering the function again. */
  private Lower.Lowered lowered() {
    return Objects.requireNonNull(get().lowered());
  }

  private FuncSymbol function() {
    return Objects.requireNonNull(scope.get().owner().functionAt(outline));
  }

  private @Nullable Type typeOf(Expr type) {
    return prospects.declaresTypes() ? null : Types.resolve(type, function().scope());
  }

  /** An append that is dead, or is not the builtin, can hide another. */
  private boolean mayHaveMisled() {
    return facts != null
        && prospects.appends().size() > 1
        && !holdEveryAppend(lowered().func().withClosures());
  }

  /** Whether a literal is compiled hangs on inlining, and a blank function never is. */
  private boolean allAppendsAreCompiled() {
    return !declaration.name().isBlank() && holdEveryAppend(List.of(lowered().func()));
  }

  private boolean holdEveryAppend(List<Func> funcs) {
    int[] live = {0};
    for (Func func : funcs) {
      func.body.visit(node -> live[0] += node instanceof Append ? 1 : 0);
    }
    return live[0] == prospects.appends().size();
  }
}
