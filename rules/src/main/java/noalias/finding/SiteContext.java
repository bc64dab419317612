package noalias.finding;

import java.util.List;
import java.util.function.Supplier;
import noalias.fix.Fix;
import noalias.query.DeclarationIndex;
import noalias.site.DeclarationSites;
import noalias.site.LazyList;
import noalias.site.Site;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** One append or defer, with what rules may ask about either. */
public abstract sealed class SiteContext<S extends Site> permits AppendContext, DeferContext {
  final DeclarationContext around;
  private final S site;

  SiteContext(DeclarationContext around, S site) {
    this.around = around;
    this.site = site;
  }

  public S site() {
    return site;
  }

  public SourceText text() {
    return around.text();
  }

  public DeclarationSites declaration() {
    return around.declaration;
  }

  public RuleOptions options() {
    return around.options();
  }

  public DeclarationIndex code() {
    return around.code();
  }

  public boolean wantsEvery(Rule rule) {
    return options().wantsEvery(rule);
  }

  Finding findingAt(
      String word,
      Rule rule,
      Level level,
      Message message,
      List<Related> marks,
      Supplier<@Nullable Fix> fix) {
    return new Finding(
        rule,
        level,
        text(),
        site.offset(),
        site.offset() + word.length(),
        site.function(),
        message.toString(),
        new LazyList<>(site::causes),
        marks,
        fix);
  }
}
