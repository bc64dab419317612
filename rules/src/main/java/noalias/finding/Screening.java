package noalias.finding;

import java.util.function.BiPredicate;
import noalias.query.AppendedSlices;
import noalias.query.DeclarationIndex;
import noalias.query.SiteShapes;
import noalias.query.directive.MustFreeMarks;
import noalias.site.AppendSite;
import noalias.site.Screen;
import noalias.site.Site;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A declaration as {@link Rule#mayApply} sees it, before it has verdicts. Ask the cheapest question
 * first: its words are free, its tree takes parsing, and its facts take typing.
 */
public final class Screening {
  private final SourceFile file;
  private final Screen.Candidate candidate;
  private final RuleOptions options;
  private final MustFreeMarks marks;
  private @Nullable SiteShapes shapes;
  private @Nullable DeclarationContext context;

  public Screening(
      SourceFile file, Screen.Candidate candidate, RuleOptions options, MustFreeMarks marks) {
    this.file = file;
    this.candidate = candidate;
    this.options = options;
    this.marks = marks;
  }

  public boolean wantsEvery(Rule rule) {
    return options.wantsEvery(rule);
  }

  public boolean has(TopLevel.Word word) {
    return candidate.outline().has(word);
  }

  /** Whether its file imports the package. */
  public boolean imports(String path) {
    for (Import spec : file.imports()) {
      if (spec.path().equals(path)) {
        return true;
      }
    }
    return false;
  }

  /** Whether its text has braces with only white space between them. */
  public boolean hasEmptyBraces() {
    byte[] bytes = file.text().bytes();
    byte last = 0;
    for (int at = candidate.outline().start(); at < candidate.outline().end(); at++) {
      if (bytes[at] == '}' && last == '{') {
        return true;
      }
      last = bytes[at] >= 0 && bytes[at] <= ' ' ? last : bytes[at];
    }
    return false;
  }

  /** Whether a search of its code has stopped at a limit. */
  public boolean hasGivenUp() {
    return context != null && context.code().hasGivenUp();
  }

  /** Whether {@code //noalias:mustfree} covers a part of it. */
  public boolean hasMustFree() {
    return marks.touch(candidate.outline());
  }

  Decl tree() {
    return candidate.tree();
  }

  public SiteShapes shapes() {
    if (shapes == null) {
      shapes = new SiteShapes(tree());
    }
    return shapes;
  }

  /** What a type in it denotes; null if telling that would take its {@link #code} facts. */
  public @Nullable Type denotedBy(Expr type) {
    return candidate.denotedBy(type);
  }

  /** It has types and symbols on demand, but knows no verdict and nothing of storage. */
  public DeclarationIndex code() {
    return context().code();
  }

  /** Whether the test holds for some append, in a declaration that may grow a slice. */
  public boolean anyGrowingAppend(BiPredicate<AppendedSlices, AppendSite> test) {
    if (has(TopLevel.Word.APPEND) && shapes().mayGrowASlice()) {
      for (Site site : code().sites()) {
        if (site instanceof AppendSite append && test.test(context().slices(), append)) {
          return true;
        }
      }
    }
    return false;
  }

  private DeclarationContext context() {
    if (context == null) {
      context = new DeclarationContext(file, candidate.beforeVerdicts(), options, marks);
    }
    return context;
  }
}
