package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.DeclarationContext;
import noalias.finding.DeclarationRule;
import noalias.finding.DeferContext;
import noalias.finding.DeferRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.finding.RuleOptions;
import noalias.finding.Screening;
import noalias.finding.SiteContext;
import noalias.query.directive.MustFreeMarks;
import noalias.site.CauseKind;
import noalias.site.FileSites;
import noalias.site.Screen;
import noalias.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/** All the rules. */
public final class Rules {
  public static final AppendRule PREALLOCATE = new Preallocate();
  public static final Rule PREALLOCATE_BOUND = new PreallocateBound();
  public static final Rule MUST_FREE = new MustFree();
  public static final Rule FREED_WHILE_ALIASED = new FreedWhileAliased();
  public static final Rule UNUSED_IGNORE = new UnusedIgnore();

  /** A site gets the finding of the first that is switched on and has one. */
  private static final List<Rule> ALL =
      List.of(
          FREED_WHILE_ALIASED,
          MUST_FREE,
          new MakeThenAppend(),
          new NamedResult(),
          PREALLOCATE,
          PREALLOCATE_BOUND,
          new NotLocal(),
          new NotSelfAppend(),
          new Aliased(),
          new InlinedCall(),
          new ClosureRule(),
          new Label(),
          new PointerElements(),
          new Spread(),
          HotAppend.RULE,
          new HotReuse(),
          new OversizedMake(),
          new KnownSize(),
          new DeferInLoop(),
          new DeferNotOpenCoded(),
          UNUSED_IGNORE);

  private static final List<AppendRule> ON_APPENDS = ofKind(AppendRule.class);
  private static final List<DeferRule> ON_DEFERS = ofKind(DeferRule.class);
  private static final List<DeclarationRule> ON_DECLARATIONS = ofKind(DeclarationRule.class);

  private Rules() {}

  public static List<Rule> all() {
    return ALL;
  }

  public static <R extends Rule> List<R> ofKind(Class<R> kind) {
    return ALL.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public static @Nullable Rule named(String id) {
    return ALL.stream().filter(rule -> rule.id().equals(id)).findFirst().orElse(null);
  }

  /** Null for the causes of an unknown verdict, which are no fault of the code. */
  static @Nullable Rule of(CauseKind kind) {
    return ALL.stream()
        .filter(rule -> rule instanceof MissRule miss && miss.cause() == kind)
        .findFirst()
        .orElse(null);
  }

  /** Passes the declarations that some enabled rule may apply to. */
  public static Screen screen(RuleOptions options) {
    List<Rule> enabled = ALL.stream().filter(options::isOn).toList();
    return new Screen() {
      @Override
      public Predicate<Candidate> forFile(SourceFile file) {
        MustFreeMarks marks = new MustFreeMarks(file);
        return candidate -> mayApply(enabled, new Screening(file, candidate, options, marks));
      }

      @Override
      public boolean isOnDemand() {
        return true;
      }
    };
  }

  /** A plain loop, since it runs for every declaration. */
  private static boolean mayApply(List<Rule> rules, Screening declaration) {
    for (Rule rule : rules) {
      if (rule.mayApply(declaration)) {
        return true;
      }
    }
    return false;
  }

  /** The file's declarations. Nothing is worked out until a rule asks. */
  public static List<DeclarationContext> inspect(FileSites file, RuleOptions options) {
    if (file.declarations().isEmpty()) {
      return List.of();
    }
    MustFreeMarks marks = new MustFreeMarks(file.source());
    return file.declarations().stream()
        .map(declaration -> new DeclarationContext(file.source(), declaration, options, marks))
        .toList();
  }

  /** The file's findings, in source order. */
  public static List<Finding> check(FileSites file, RuleOptions options) {
    List<Finding> findings = new ArrayList<>();
    inspect(file, options).forEach(declaration -> findings.addAll(check(declaration)));
    return findings;
  }

  public static List<Finding> check(DeclarationContext declaration) {
    List<Finding> findings = new ArrayList<>();
    for (SiteContext<?> site : declaration.sites()) {
      Finding finding = check(site);
      if (finding != null) {
        findings.add(finding);
      }
    }
    for (DeclarationRule rule : ON_DECLARATIONS) {
      if (declaration.options().isOn(rule)) {
        findings.addAll(rule.check(declaration));
      }
    }
    findings.sort(Finding.BY_POSITION);
    return findings;
  }

  public static @Nullable Finding check(SiteContext<?> site) {
    if (site instanceof AppendContext append) {
      return first(ON_APPENDS, site.options(), rule -> rule.check(append));
    }
    return site instanceof DeferContext defer
        ? first(ON_DEFERS, site.options(), rule -> rule.check(defer))
        : null;
  }

  private static <R extends Rule> @Nullable Finding first(
      List<R> rules, RuleOptions options, Function<R, @Nullable Finding> check) {
    Finding sizeNote = null;
    for (R rule : rules) {
      Finding finding = options.isOn(rule) ? check.apply(rule) : null;
      if (finding != null && isSizeNote(finding)) {
        sizeNote = sizeNote != null ? sizeNote : finding;
      } else if (finding != null) {
        return sizeNote == null || finding.level() == Level.WARNING ? finding : sizeNote;
      }
    }
    return sizeNote;
  }

  /** Advice without a safe fix must not hide a miss that a safe fix frees. */
  private static boolean isSizeNote(Finding finding) {
    return finding.level() == Level.NOTE && finding.rule().equals(PREALLOCATE);
  }
}
