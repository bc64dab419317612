package noalias.rules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.ProfileRule;
import noalias.finding.RuleText;
import noalias.fix.Fix;
import noalias.profile.match.ArraySample;
import noalias.profile.match.Hotspot;
import noalias.profile.match.Hotspots;
import noalias.profile.match.ProfiledSlice;
import noalias.profile.match.SourceCall;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.Units;
import noalias.query.flow.SliceHolder;
import noalias.rules.hotappend.Advice;
import noalias.rules.hotappend.AdviceChoice;
import noalias.rules.hotappend.AdviceText;
import noalias.site.Cause;
import noalias.site.Site;

/** An append that a heap profile shows to outgrow a noticeable share of all bytes. */
final class HotAppend implements ProfileRule {
  public static final HotAppend RULE = new HotAppend();

  /** One in this many. */
  private static final int ODD_FEW = 20;

  private HotAppend() {}

  @Override
  public String id() {
    return "hot-append";
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A heap profile shows that an append spends many bytes on arrays that it later replaces.",
        """
        Each time an append finds its slice full, it allocates a larger array and leaves the old one
        to the garbage collector. A heap profile, given with `--profile` or recorded by
        `noalias measure`, shows how many bytes each append wasted in this way, and how long its
        slices became. Give the slice its final capacity if the code knows that, and otherwise let
        it grow in fewer steps. This pays on every toolchain.
        """,
        """
        ### Example

        ```go
        func (b *Batch) Add(row Row) {
        	b.rows = append(b.rows, row)
        }
        ```

        Past 256 elements, `append` grows a slice by only about a quarter, so a long slice is copied
        many times. If the profile shows long batches, the fix keeps doubling:

        ```go
        func (b *Batch) Add(row Row) {
        	// Profiles show over 5100 entries, where append grows by only a quarter. Double instead.
        	if len(b.rows) == cap(b.rows) {
        		b.rows = slices.Grow(b.rows, len(b.rows))
        	}
        	b.rows = append(b.rows, row)
        }
        ```

        The finding is a warning if it has a fix. Otherwise it is a note, which says why there is
        none. `--min-share` sets how much an append must waste to be reported.

        ### Fix safety

        The fix for a length that the code knows is safe. The others need `--unsafe-fixes`, because
        their gain depends on the workload. They are offered only where no code in the module can
        tell the difference. Their cost is bounded: whatever its length, a slice allocates at most
        three times as much as before, plus 64 bytes. `noalias measure --fix` keeps only the fixes
        that pass the tests and measure better.
        """);
  }

  /**
   * The appends that outgrew at least that share of all bytes, the worst first, and the worst
   * append of each slice that did. A slice's first finding has its advice. What the {@code fixed}
   * files now size is left out, since the profile is older.
   */
  @Override
  public List<Finding> check(Hotspots hotspots, double share, Set<Path> fixed) {
    double least = Math.max(1, share * hotspots.totalBytes());
    Map<ProfiledSlice, Finding> leaders = new HashMap<>();
    List<Finding> findings = new ArrayList<>();
    for (Hotspot hotspot : hotspots.ranked()) {
      ArraySample worst = hotspot.worst();
      Finding leader = leaders.get(worst.slice());
      if (leader == null
          && hotspot.outgrown() >= 1
          && Math.max(hotspot.outgrown(), worst.slice().outgrown()) >= least) {
        Advice advice = AdviceChoice.of(worst, hotspots, share, fixed);
        if (advice != null) {
          Finding finding = finding(hotspot, advice);
          leaders.put(worst.slice(), finding);
          findings.add(finding);
        }
      } else if (leader != null && hotspot.outgrown() >= least) {
        findings.add(finding(hotspot, AdviceText.seeAlso(leader, worst)));
      }
    }
    return findings;
  }

  private Finding finding(Hotspot hotspot, Advice advice) {
    SourceCall place = hotspot.place();
    AppendProfile waste = hotspot.waste().withSaving(advice.saving());
    Fix fix = advice.fix();
    List<Cause> causes = List.of();
    for (Site site : place.body().analysed().sites()) {
      causes = site.offset() == place.start() ? site.causes() : causes;
    }
    int declaration =
        hotspot.worst().slice().holder() instanceof SliceHolder.Variable variable
                && variable.code().text() == place.body().text()
            ? variable.local().declaration().start()
            : Finding.NOWHERE;
    return new Finding(
            this,
            fix != null ? Level.WARNING : Level.NOTE,
            place.body().text(),
            place.start(),
            place.end(),
            place.body().name(),
            message(advice, waste),
            causes,
            advice.related(),
            () -> fix)
        .withProfile(waste)
        .withDeclaration(declaration);
  }

  /** The action, the waste and why there is no fix; then the saving and the lengths if they fit. */
  private static String message(Advice advice, AppendProfile waste) {
    String bytes = " wasted " + Units.bytes(waste.outgrown());
    String share = bytes + " (" + Units.percent(waste.share()) + " of the profile)";
    String lengths = waste.lengths().isEmpty() ? "" : " to " + range(waste.lengths());
    String noFix = advice.obstacle() == null ? "" : "there is no fix, as " + advice.obstacle();
    List<String> reasons = new ArrayList<>();
    for (String wasted : List.of(lengths + share, share, bytes)) {
      reasons.add("regrowing it" + wasted + (noFix.isEmpty() ? "" : "; " + noFix));
    }
    String saving = advice.saving() > 0 ? " to save " + Units.bytes(advice.saving()) : "";
    boolean fits = (advice.action() + saving + ": " + reasons.get(1)).length() <= Message.LONGEST;
    if (!noFix.isEmpty()) {
      reasons.add(noFix);
    }
    return new Message(advice.action() + (fits ? saving : ""), reasons).toString();
  }

  /** Without the odd few at the short end. */
  private static String range(List<AppendProfile.Length> lengths) {
    long slices = lengths.stream().mapToLong(AppendProfile.Length::slices).sum();
    int first = 0;
    while (first + 1 < lengths.size() && lengths.get(first).slices() * ODD_FEW < slices) {
      first++;
    }
    long least = lengths.get(first).least();
    long most = lengths.get(lengths.size() - 1).most();
    return (least == most ? "" : "between " + least + " and ") + most + " elements";
  }
}
