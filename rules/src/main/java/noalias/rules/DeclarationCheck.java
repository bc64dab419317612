package noalias.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.RuleOptions;
import noalias.inspect.Code;
import noalias.inspect.FinalLength;
import noalias.inspect.Growth;
import noalias.inspect.Variable;
import noalias.patch.Fix;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.DeclarationSites;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.syntax.Expr;
import noalias.syntax.SourceFile;
import org.jspecify.annotations.Nullable;

/** Decides which sites of one declaration are reported, and how loudly. */
final class DeclarationCheck {
  private final SourceFile file;
  private final DeclarationSites declaration;
  private final RuleOptions options;
  private final boolean all;
  private final MustFree demands;
  private final IdentityHashMap<Site, Growth> slices = new IdentityHashMap<>();
  private @Nullable Code code;
  private @Nullable DeferInLoop heapDefers;

  DeclarationCheck(
      SourceFile file, DeclarationSites declaration, RuleOptions options, boolean all) {
    this.all = all;
    this.file = file;
    this.declaration = declaration;
    this.options = options;
    this.demands = new MustFree(file, declaration.declaration());
  }

  private Code code() {
    if (code == null) {
      code = new Code(file.text(), declaration);
    }
    return code;
  }

  /** The growing slices that get a finding, and so may get a fix. */
  List<Growth> reportedSlices() {
    List<Growth> reported = new ArrayList<>();
    Set<Variable> seen = new HashSet<>();
    for (Site site : declaration.sites()) {
      if (!(site instanceof AppendSite append) || !mayGrowInLoop(append)) {
        continue;
      }
      Variable variable = code().variable(append.call().arguments().get(0));
      Growth growth =
          variable == null || variable.isParameter() || !seen.add(variable)
              ? null
              : Growth.of(code(), variable);
      if (growth != null && (all || demands.covers(growth.first()) || isShownByDefault(growth))) {
        reported.add(growth);
        slices.put(growth.first(), growth);
      }
    }
    return reported;
  }

  /** Rules out most appends before anything is indexed or resolved. */
  private boolean mayGrowInLoop(AppendSite site) {
    if (site.verdict() != Verdict.MISSED
        || site.call().arguments().isEmpty()
        || !(site.call().arguments().get(0).unparen() instanceof Expr.Name)) {
      return false;
    }
    boolean named = false;
    for (Cause cause : site.causes()) {
      named |= cause.kind() == CauseKind.NAMED_RESULT;
      if (cause.kind() == CauseKind.NOT_LOCAL
          || cause.kind() == CauseKind.NOT_SELF_APPEND
          || (cause.kind() == CauseKind.POINTER_ELEMENTS
              && !(named || all || demands.covers(site)))) {
        return false;
      }
    }
    return Growth.outermostLoop(code(), site.call(), -1) != null;
  }

  private static boolean isShownByDefault(Growth growth) {
    if (!growth.isOwned() || (growth.holdsPointers() && !growth.variable().isResult())) {
      return false;
    }
    FinalLength length = FinalLength.of(growth);
    return length == null || !length.fits();
  }

  void report(Map<Integer, Fix> fixes, List<Finding> findings) {
    for (Site site : declaration.sites()) {
      Finding finding =
          site instanceof AppendSite append ? append(append, fixes) : defer((DeferSite) site);
      if (finding != null) {
        findings.add(finding);
      }
    }
  }

  private @Nullable Finding append(AppendSite site, Map<Integer, Fix> fixes) {
    if (site.verdict() != Verdict.MISSED || site.aliasedInSameAssignment() != null) {
      Finding danger = FreedWhileAliased.check(file.text(), site, options.compiler());
      return danger != null ? danger : demands.undecided(site);
    }
    Growth growth = slices.get(site);
    boolean demanded = demands.covers(site);
    if (site.causes().isEmpty() || (growth == null && !demanded && !all)) {
      return null;
    }
    Fix fix = fixes.get(site.offset());
    Miss miss = new Miss(code(), site, growth);
    if (demanded) {
      return demands.finding(miss, fix);
    }
    boolean actionable =
        growth != null
            && growth.isPointerFree()
            && isShownByDefault(growth)
            && (growth.variable().isResult() || fix != null || FinalLength.of(growth) != null);
    return miss.finding(
        Objects.requireNonNull(Rules.of(site.causes().get(0).kind())),
        actionable ? Level.WARNING : Level.NOTE,
        fix);
  }

  private @Nullable Finding defer(DeferSite site) {
    if (site.verdict() == Verdict.HEAP) {
      heapDefers = heapDefers == null ? new DeferInLoop(code()) : heapDefers;
      return heapDefers.check(site, all);
    }
    return site.verdict() == Verdict.STACK && all
        ? DeferNotOpenCoded.finding(file.text(), site)
        : null;
  }
}
