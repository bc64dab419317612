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
import noalias.rules.hotappend.Advice;
import noalias.rules.hotappend.AdviceChoice;
import noalias.rules.hotappend.PolicyText;
import noalias.site.Cause;
import noalias.site.Site;

/** An append that a heap profile shows to outgrow a noticeable share of all bytes. */
public final class HotAppend implements ProfileRule {
  public static final HotAppend RULE = new HotAppend();

  /** One in this many. */
  private static final int ODD_FEW = 20;

  private static final double ABOUT_THE_SAME = 1.05;

  private HotAppend() {}

  @Override
  public String id() {
    return "hot-append";
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A heap profile shows that an append outgrows many bytes.",
        """
        Each time an append finds its slice full, it allocates a larger array and leaves the old one
        to the garbage collector. A heap profile, given with `--profile` or recorded by
        `noalias measure`, shows how many bytes each append outgrew and how long its slices became.
        Give the slice the capacity that those lengths call for, or reuse its array. This pays on
        every toolchain.
        """,
        """
        ### Example

        ```go
        func (b *Batch) Add(row Row) {
        	b.rows = append(b.rows, row)
        }
        ```

        If the profile shows that most batches end with 33 to 64 rows, six arrays of each are
        outgrown. One is enough:

        ```go
        func NewBatch() *Batch {
        	return &Batch{rows: make([]Row, 0, 64)}
        }
        ```

        It is a warning if it has a fix, and otherwise a note.
        `--min-share` sets how much an append must outgrow to be reported.

        ### Fix safety

        The fix for a length that the code knows can be safe. Every other needs `--unsafe-fixes`: it
        rests on the lengths in one profile, and code that appends twice to the same slice can see a
        change of capacity. A nil slice stays nil, unless nothing in its package can tell.
        `noalias measure --fix` keeps only the fixes that pass the tests and measure better.
        """);
  }

  /**
   * The appends that outgrew at least that share of all bytes, the worst first, and the worst
   * append of each slice that did. A slice's first finding has its remedy. What the {@code fixed}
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
        Advice advice = AdviceChoice.of(worst, hotspots, least / 2, fixed);
        if (advice != null) {
          Finding finding = finding(hotspot, advice);
          leaders.put(worst.slice(), finding);
          findings.add(finding);
        }
      } else if (leader != null && hotspot.outgrown() >= least) {
        String action =
            "see "
                + PolicyText.position(leader.text(), leader.start(), hotspot.place().body().text())
                + ", which grows the same slice";
        findings.add(finding(hotspot, Advice.advice(action, 0)));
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
        .withProfile(waste);
  }

  /** The action and the figures, then as much of the rest as fits. */
  private static String message(Advice advice, AppendProfile waste) {
    // Other appends may grow the same slice, and its last array may shrink too.
    boolean beyond = advice.saving() > waste.outgrown() * ABOUT_THE_SAME;
    long saved = beyond ? advice.saving() : Math.min(advice.saving(), waste.outgrown());
    String saving =
        saved > 0 ? " to save " + Units.bytes(saved) + (beyond ? " over all its arrays" : "") : "";
    String outgrown =
        Units.bytes(waste.outgrown())
            + (beyond ? " outgrown here (" : " outgrown (")
            + Units.percent(waste.share())
            + ")";
    StringBuilder message =
        new StringBuilder(new Message(advice.action() + saving, outgrown).toString());
    List<String> rest = new ArrayList<>(advice.asides());
    if (!waste.lengths().isEmpty()) {
      rest.add(Math.min(1, rest.size()), "lengths " + range(waste.lengths()));
    }
    if (!waste.callers().isEmpty()) {
      rest.add("called by " + waste.callers().get(0).function());
    }
    for (String part : rest) {
      message.append(message.length() + part.length() + 2 <= Message.LONGEST ? "; " + part : "");
    }
    return message.toString();
  }

  /** Without the odd few at the short end. */
  private static String range(List<AppendProfile.Length> lengths) {
    long slices = 0;
    for (AppendProfile.Length length : lengths) {
      slices += length.slices();
    }
    int first = 0;
    while (first + 1 < lengths.size() && lengths.get(first).slices() * ODD_FEW < slices) {
      first++;
    }
    long least = lengths.get(first).least();
    long most = lengths.get(lengths.size() - 1).most();
    return least == most ? Long.toString(most) : least + "-" + most;
  }
}
