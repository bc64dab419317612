package noalias.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import noalias.resolve.Builtin;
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
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A declaration on its way through a {@link Screen}. Its verdicts reuse what the screen asked. */
final class ScreenedDeclaration implements Screen.Candidate {
  private static final AppendSite.Outcome NO_VERDICT =
      new AppendSite.Outcome(Verdict.UNKNOWN, null, List.of(), null);

  private final Analyzer analyzer;
  private final TopLevel outline;
  private final Supplier<FileScope> scope;

  /** Holds on to a function's body, so that the facts and the verdicts are about one tree. */
  private @Nullable Decl tree;

  private @Nullable Facts facts;
  private @Nullable Boolean declaresTypesOrConstants;

  ScreenedDeclaration(Analyzer analyzer, TopLevel outline, Supplier<FileScope> scope) {
    this.analyzer = analyzer;
    this.outline = outline;
    this.scope = scope;
  }

  @Override
  public TopLevel outline() {
    return outline;
  }

  @Override
  public Decl tree() {
    if (tree == null) {
      tree =
          outline.parse() instanceof Decl.Func function
              ? function.pinnedPrivately()
              : outline.parse();
    }
    return tree;
  }

  @Override
  public @Nullable Type denotedBy(Expr type) {
    FuncSymbol function = scope.get().owner().functionAt(outline);
    if (function == null) {
      return null;
    }
    if (declaresTypesOrConstants == null) {
      declaresTypesOrConstants = false;
      Trees.walk(
          tree(),
          node -> {
            if (node instanceof Decl.Group group && group.kind() != Decl.Kind.VAR) {
              declaresTypesOrConstants = true;
            }
            return true;
          });
    }
    return declaresTypesOrConstants ? null : Types.resolve(type, function.scope());
  }

  @Override
  public DeclarationSites beforeVerdicts() {
    if (!(tree() instanceof Decl.Func function)) {
      return Objects.requireNonNull(analyzer.compile(outline, scope.get()));
    }
    List<Site> appends = new ArrayList<>();
    Trees.walk(
        function,
        node -> {
          if (node instanceof Expr.Call call && Builtin.APPEND.mayBeCalledBy(call)) {
            appends.add(new AppendSite(call, "", false, () -> NO_VERDICT));
          }
          return true;
        });
    return new DeclarationSites(
        function,
        "",
        appends,
        () -> factsOf(function),
        Storage.UNKNOWN,
        Copies.NONE,
        (revised, imports) -> null);
  }

  /** Null if the screen does not pass it, or it has no code. */
  @Nullable DeclarationSites compileIf(
      Predicate<Screen.Candidate> screen, Compilation.Timing timing) {
    if (screen.test(this)) {
      return analyzer.compile(outline, scope.get(), facts, timing);
    }
    if (tree != null && outline.parse() instanceof Decl.Func function) {
      function.releaseBody();
    }
    return null;
  }

  private Facts factsOf(Decl.Func function) {
    if (facts == null) {
      facts = Facts.of(Objects.requireNonNull(scope.get().owner().functionAt(outline)), function);
    }
    return facts;
  }
}
