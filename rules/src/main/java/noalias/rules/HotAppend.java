package noalias.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.finding.RuleText;
import noalias.hot.GrowingSlice;
import noalias.hot.Hotspot;
import noalias.hot.Hotspots;
import noalias.hot.Portion;
import noalias.join.Place;
import noalias.patch.Fix;
import noalias.profile.Amounts;
import noalias.profile.Waste;
import noalias.remedy.Remedies;
import noalias.remedy.Remedy;
import noalias.site.Cause;
import noalias.site.Site;
import noalias.source.SourceText;

/** An append that a heap profile shows to outgrow a noticeable share of all bytes. */
public final class HotAppend implements Rule {
  public static final HotAppend RULE = new HotAppend();

  private static final int LONGEST_MESSAGE = 160;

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

        It is a warning if there is an edit that should save bytes, and otherwise a note.
        `--min-share` sets how much an append must outgrow to be reported.

        ### Fix safety

        Every fix needs `--unsafe-fixes`: it rests on the lengths in one profile, and code that
        appends twice to the same slice can see a change of capacity. A nil slice stays nil.
        `noalias measure --fix` keeps only the fixes that pass the tests and measure better.
        """);
  }

  /**
   * The appends that outgrew at least that share of all bytes, the worst first, and the worst
   * append of each slice that did. A slice's first finding has its remedy.
   */
  public List<Finding> check(Hotspots hotspots, double share) {
    double least = Math.max(1, share * hotspots.totalBytes());
    Map<GrowingSlice, Finding> leaders = new HashMap<>();
    List<Finding> findings = new ArrayList<>();
    for (Hotspot hotspot : hotspots.ranked()) {
      Portion worst = hotspot.worst();
      Finding leader = leaders.get(worst.slice());
      if (leader == null
          && hotspot.outgrown() >= 1
          && Math.max(hotspot.outgrown(), worst.slice().outgrown()) >= least) {
        Finding finding = finding(hotspot, Remedies.of(worst, hotspots, least / 2));
        leaders.put(worst.slice(), finding);
        findings.add(finding);
      } else if (leader != null && hotspot.outgrown() >= least) {
        String action = "see " + position(leader, hotspot.place()) + ", which grows the same slice";
        findings.add(finding(hotspot, new Remedy(action, 0, List.of(), List.of(), null)));
      }
    }
    return findings;
  }

  private static String position(Finding finding, Place from) {
    SourceText text = finding.text();
    String file =
        text.path().equals(from.body().text().path()) ? "line " : text.path().getFileName() + ":";
    return file + text.line(finding.start());
  }

  private Finding finding(Hotspot hotspot, Remedy remedy) {
    Place place = hotspot.place();
    Waste waste = hotspot.waste().withSaving(remedy.saving());
    Fix fix = remedy.fix();
    List<Cause> causes = List.of();
    for (Site site : place.body().sites()) {
      causes = site.offset() == place.start() ? site.causes() : causes;
    }
    return new Finding(
        this,
        remedy.saving() > 0 ? Level.WARNING : Level.NOTE,
        place.body().text(),
        place.start(),
        place.end(),
        place.body().name(),
        message(remedy, waste),
        causes,
        remedy.related(),
        () -> fix,
        waste);
  }

  /** The action and the figures, then as much of the rest as fits. */
  private static String message(Remedy remedy, Waste waste) {
    String saving = remedy.saving() > 0 ? " to save " + Amounts.bytes(remedy.saving()) : "";
    String figures =
        saving
            + ": "
            + Amounts.bytes(waste.outgrown())
            + " outgrown ("
            + Amounts.percent(waste.share())
            + ")";
    String action = remedy.action();
    int room = LONGEST_MESSAGE - figures.length();
    StringBuilder message =
        new StringBuilder(action.length() <= room ? action : action.substring(0, room - 3) + "...");
    message.append(figures);
    List<String> rest = new ArrayList<>();
    Waste.Length usual = null;
    for (Waste.Length length : waste.lengths()) {
      usual =
          usual == null || length.slices() * length.most() >= usual.slices() * usual.most()
              ? length
              : usual;
    }
    if (usual != null) {
      rest.add(
          ", mainly at length "
              + (usual.least() == usual.most() ? "" : usual.least() + "-")
              + usual.most());
    }
    for (String aside : remedy.asides()) {
      rest.add("; " + aside);
    }
    if (!waste.callers().isEmpty()) {
      rest.add("; called by " + waste.callers().get(0).function());
    }
    for (String part : rest) {
      message.append(message.length() + part.length() <= LONGEST_MESSAGE ? part : "");
    }
    return message.toString();
  }
}
