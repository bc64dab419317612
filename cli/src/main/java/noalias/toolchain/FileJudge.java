package noalias.toolchain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import noalias.report.FileNames;
import noalias.site.AppendSite;
import noalias.site.Copy;
import noalias.site.DeclarationSites;
import noalias.site.DeferSite;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.toolchain.Answers.Call;
import noalias.toolchain.Scoreboard.Entry;
import noalias.toolchain.Scoreboard.Row;
import org.jspecify.annotations.Nullable;

/** Rules on every site and copy of one file. */
final class FileJudge {
  private static final Ruling BROKEN = Ruling.notCompared("its package does not compile");

  private final SourceText text;
  private final Answers answers;
  private final FileNames names;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<LineJudge> finishedLines = new HashSet<>();

  private FileJudge(SourceText text, Answers answers, FileNames names) {
    this.text = text;
    this.answers = answers;
    this.names = names;
  }

  /**
   * {@code onSilence} is run if the compiler printed nothing of code that it must have compiled.
   */
  static List<Entry> rule(
      FileSites analysis, Answers answers, FileNames names, Runnable onSilence) {
    SourceText text = analysis.source().text();
    Map<Place, LineJudge> lines = new HashMap<>();
    Map<Integer, AppendJudge> appends = new HashMap<>();
    for (DeclarationSites declaration : analysis.declarations()) {
      for (Site site : declaration.sites()) {
        if (site instanceof AppendSite append) {
          Place at = Place.of(text, append.call().leftParen()).wholeLine();
          LineJudge line = lines.computeIfAbsent(at, key -> new LineJudge(answers.callsAt(key)));
          appends.put(site.offset(), new AppendJudge(append, declaration, text, line, answers));
        }
      }
    }
    Path file = Place.real(text.path());
    if (appends.values().stream().anyMatch(AppendJudge::hasBody)
        && !answers.hasFunctionsBeside(file)
        && !answers.failedToCompile(file)) {
      onSilence.run();
    }
    FileJudge judge = new FileJudge(text, answers, names);
    for (Site site : analysis.sites()) {
      if (site instanceof DeferSite defer) {
        judge.add(
            Row.DEFERS, site, "defer: noalias says " + site.verdict().id(), judge.rule(defer));
      } else {
        judge.add(Objects.requireNonNull(appends.get(site.offset())));
      }
    }
    return judge.entries;
  }

  /** A generic function's defer, or a copied literal's, has an answer for each instance. */
  private Ruling rule(DeferSite site) {
    Place place = Place.of(text, site.offset());
    List<Verdict> kinds = answers.defersAt(place);
    Verdict other = kinds.stream().filter(kind -> kind != site.verdict()).findFirst().orElse(null);
    if (site.verdict() == Verdict.UNKNOWN) {
      return Ruling.UNKNOWN;
    } else if (kinds.isEmpty()) {
      return site.verdict() == Verdict.NOT_COMPILED ? Ruling.AGREE : Ruling.NO_CODE;
    } else if (other == null) {
      return Ruling.AGREE;
    }
    boolean mayBeAnother = site.verdict() == Verdict.NOT_COMPILED || kinds.contains(site.verdict());
    return place.column() == 0 && mayBeAnother
        ? Ruling.notCompared("the compiler does not tell it from another defer on its line")
        : Ruling.disagree(other.id());
  }

  private void add(AppendJudge judge) {
    AppendSite site = judge.site;
    add(Row.APPENDS, site, "append" + says(site.verdict(), site.proved()), judge.ruleOnSite());
    for (Claim claim : judge.copies) {
      Copy copy = Objects.requireNonNull(claim.copy());
      String what = copy.kind() == Copy.Kind.SHAPE ? "the shape of " + copy.instance() : "its copy";
      String where = " at " + names.position(copy.text(), copy.offset());
      add(Row.COPIES, site, what + where + says(copy.verdict(), copy.proved()), judge.rule(claim));
    }
    for (Call call : finishedLines.add(judge.line) ? judge.line.unclaimed() : List.<Call>of()) {
      add(
          Row.COPIES,
          site,
          "its copy in " + call.symbol() + ": noalias lists none",
          call.caller().isWrapper()
              ? Ruling.notCompared("that is the wrapper of a promoted method or a generic instance")
              : Ruling.disagree(call.frees() ? "freed" : "missed"));
    }
  }

  private void add(Row row, Site site, String claim, Ruling found) {
    Place place = Place.of(text, site.offset());
    // Silence must not pass for the absence of a proof.
    boolean silent =
        row != Row.COPIES
            && found.kind() != Ruling.Kind.UNKNOWN
            && !answers.hasFunctionsBeside(place.file());
    Ruling ruling =
        answers.failedToCompile(place.file()) ? BROKEN : silent ? Ruling.NO_CODE : found;
    Place spread =
        site instanceof AppendSite append && append.call().spread()
            ? Place.of(text, append.call().leftParen()).wholeLine()
            : null;
    String message = names.position(text, site.offset()) + ": " + claim + ruling.ending();
    entries.add(new Entry(row, spread, ruling.kind(), message));
  }

  private static String says(Verdict verdict, @Nullable Boolean proved) {
    String proof =
        proved == null || verdict == Verdict.FREED ? "" : proved ? " (proved)" : " (not proved)";
    return ": noalias says " + verdict.id() + proof;
  }
}
