package noalias.toolchain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import noalias.report.FileNames;
import noalias.site.AppendSite;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.toolchain.Ruling.Kind;

/** The rulings of a run, counted. */
final class Scoreboard {
  /** One site's ruling, without the syntax tree that the site would keep alive. */
  record Entry(boolean isAppend, boolean isSpread, Place place, Kind kind, String message) {}

  private final int[] appends = new int[Kind.values().length];
  private final int[] defers = new int[Kind.values().length];
  private final Set<Place> spreads = new HashSet<>();

  static List<Entry> judge(FileSites analysis, Answers answers, FileNames names) {
    List<Entry> entries = new ArrayList<>();
    for (Claim claim : Claim.allIn(analysis)) {
      Site site = claim.site();
      Ruling ruling = Judge.rule(claim, answers);
      String position = names.position(analysis.source().text(), site.offset());
      entries.add(
          new Entry(
              site instanceof AppendSite,
              site instanceof AppendSite append && append.call().spread(),
              claim.place(),
              ruling.kind(),
              position + ": " + describe(site, ruling)));
    }
    return entries;
  }

  @SuppressWarnings("EnumOrdinal")
  void add(Entry entry) {
    (entry.isAppend ? appends : defers)[entry.kind.ordinal()]++;
    if (entry.isSpread) {
      spreads.add(entry.place.wholeLine());
    }
  }

  @SuppressWarnings("EnumOrdinal")
  int count(Kind kind) {
    return appends[kind.ordinal()] + defers[kind.ordinal()];
  }

  List<String> render(EmittedCalls emitted) {
    StringBuilder heading = new StringBuilder(label("Verdicts"));
    for (Kind kind : Kind.values()) {
      heading.append(cell(kind.heading()));
    }
    List<String> lines =
        new ArrayList<>(
            List.of(heading.toString(), row("appends", appends), row("defers", defers), ""));
    lines.addAll(emitted.render(spreads));
    return lines;
  }

  private static String describe(Site site, Ruling ruling) {
    String verdict = site.verdict().id();
    if (site instanceof AppendSite append && site.verdict() != Verdict.FREED) {
      Boolean proved = append.proved();
      verdict += proved == null ? "" : proved ? " (proved)" : " (not proved)";
    }
    String says = (site instanceof AppendSite ? "append" : "defer") + ": noalias says " + verdict;
    return switch (ruling.kind()) {
      case DISAGREE -> says + ", the compiler says " + ruling.detail();
      case NOT_COMPARED -> says + "; not compared, since " + ruling.detail();
      case AGREE, UNKNOWN -> says;
    };
  }

  private static String row(String name, int[] counts) {
    StringBuilder row = new StringBuilder(label(name));
    for (int count : counts) {
      row.append(cell(Integer.toString(count)));
    }
    return row.toString();
  }

  private static String label(String text) {
    return String.format(Locale.ROOT, "%-8s", text);
  }

  private static String cell(String text) {
    return String.format(Locale.ROOT, "%14s", text);
  }
}
