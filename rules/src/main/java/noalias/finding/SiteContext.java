package noalias.finding;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import noalias.fix.Fix;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.length.FinalLength;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** One append or defer, with all that rules may ask about it. */
public final class SiteContext {
  private final DeclarationContext declarationContext;
  private final Site site;
  private final IdentityHashMap<Rule, Optional<Fix>> fixes = new IdentityHashMap<>(2);
  private boolean measured;
  private @Nullable FinalLength length;

  public SiteContext(DeclarationContext declarationContext, Site site) {
    this.declarationContext = declarationContext;
    this.site = site;
  }

  public Site site() {
    return site;
  }

  public SourceText text() {
    return declarationContext.file.text();
  }

  public DeclarationSites declaration() {
    return declarationContext.declaration;
  }

  public RuleOptions options() {
    return declarationContext.options;
  }

  public DeclarationIndex code() {
    return declarationContext.code();
  }

  /** Whether the rule is to report more than is worth a maintainer's time. */
  public boolean wantsEvery(Rule rule) {
    return declarationContext.options.extentOf(rule) == ReportScope.EVERY;
  }

  /** Whether {@code //noalias:mustfree} covers it. */
  public boolean mustFree() {
    return declarationContext.demands.covers(site.offset());
  }

  /** The slice that this append extends, if a loop grows it. */
  public @Nullable AppendedSlice slice() {
    return site instanceof AppendSite append ? declarationContext.slices().of(append) : null;
  }

  /** The same, but only at the append that speaks for the slice. */
  public @Nullable AppendedSlice growth() {
    AppendedSlice slice = slice();
    return slice != null && slice.first().offset() == site.offset() ? slice : null;
  }

  /** The final length of the slice that this append speaks for, if that is known. */
  public @Nullable FinalLength length() {
    if (!measured) {
      measured = true;
      AppendedSlice growth =
          site instanceof AppendSite append && declarationContext.slices().mayBeCounted(append)
              ? growth()
              : null;
      length = growth == null ? null : FinalLength.of(growth);
    }
    return length;
  }

  /** Whether a statement can run twice in one call of its function. */
  public boolean canRepeat(Stmt statement) {
    Stmt.Block body = Nodes.functionBody(code().function(statement));
    return body != null && declarationContext.flowOf(body).canRepeat(statement);
  }

  /** The rule's fix for this site, worked out once. */
  public @Nullable Fix fixOf(Rule rule) {
    Optional<Fix> fix = fixes.get(rule);
    if (fix == null) {
      fix =
          Optional.ofNullable(
              site instanceof AppendSite && declarationContext.mayBeFixed()
                  ? rule.fix(this)
                  : null);
      fixes.put(rule, fix);
    }
    return fix.orElse(null);
  }

  /** A finding at the site's word, whose fix is the rule's. */
  public Finding finding(Rule rule, Level level, Message message, List<Related> marks) {
    String word = site instanceof AppendSite ? "append" : "defer";
    return new Finding(
        rule,
        level,
        text(),
        site.offset(),
        site.offset() + word.length(),
        site.function(),
        message.toString(),
        site.causes(),
        marks,
        () -> fixOf(rule));
  }
}
