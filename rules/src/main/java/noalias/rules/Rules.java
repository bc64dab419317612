package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.DeclarationContext;
import noalias.finding.Finding;
import noalias.finding.ReportScope;
import noalias.finding.Rule;
import noalias.finding.RuleOptions;
import noalias.finding.SiteContext;
import noalias.query.directive.MustFreeMarks;
import noalias.site.CauseKind;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import org.jspecify.annotations.Nullable;

/** All the rules. */
public final class Rules {
  public static final Rule PREALLOCATE = new Preallocate();
  public static final Rule MUST_FREE = new MustFree();
  public static final Rule FREED_WHILE_ALIASED = new FreedWhileAliased();
  public static final Rule UNUSED_IGNORE = new UnusedIgnore();

  /** A site gets the finding of the first that is switched on and has one. */
  private static final List<Rule> ALL =
      List.of(
          FREED_WHILE_ALIASED,
          MUST_FREE,
          new NamedResult(),
          PREALLOCATE,
          new NotLocal(),
          new NotSelfAppend(),
          new Aliased(),
          new InlinedCall(),
          new ClosureRule(),
          new Label(),
          new PointerElements(),
          new Spread(),
          HotAppend.RULE,
          new DeferInLoop(),
          new DeferNotOpenCoded(),
          UNUSED_IGNORE);

  private Rules() {}

  public static List<Rule> all() {
    return ALL;
  }

  public static @Nullable Rule named(String id) {
    for (Rule rule : ALL) {
      if (rule.id().equals(id)) {
        return rule;
      }
    }
    return null;
  }

  /** Null for the causes of an unknown verdict, which are no fault of the code. */
  public static @Nullable Rule of(CauseKind kind) {
    for (Rule rule : ALL) {
      if (rule instanceof MissRule miss && miss.cause() == kind) {
        return rule;
      }
    }
    return null;
  }

  /** The file's findings, in source order. */
  public static List<Finding> check(FileSites file, RuleOptions options) {
    return check(inspect(file, options));
  }

  public static List<Finding> check(List<SiteContext> sites) {
    List<Finding> findings = new ArrayList<>();
    for (SiteContext site : sites) {
      Finding finding = check(site);
      if (finding != null) {
        findings.add(finding);
      }
    }
    return findings;
  }

  /** The file's sites, in source order. Nothing is worked out until a rule asks. */
  public static List<SiteContext> inspect(FileSites file, RuleOptions options) {
    List<SiteContext> sites = new ArrayList<>();
    MustFreeMarks demands = null;
    for (DeclarationSites declaration : file.declarations()) {
      demands = demands != null ? demands : new MustFreeMarks(file.source());
      sites.addAll(
          new DeclarationContext(file.source(), declaration, options, demands).inspections());
    }
    return sites;
  }

  public static @Nullable Finding check(SiteContext site) {
    for (Rule rule : ALL) {
      Finding finding = site.options().extentOf(rule) == ReportScope.NONE ? null : rule.check(site);
      if (finding != null) {
        return finding;
      }
    }
    return null;
  }
}
