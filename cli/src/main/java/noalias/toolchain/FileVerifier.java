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
import noalias.toolchain.AgreementCounts.Entry;
import noalias.toolchain.AgreementCounts.Row;
import noalias.toolchain.CompilerOutput.Call;
import org.jspecify.annotations.Nullable;

/** Rules on every site and copy of one file. */
final class FileVerifier {
  private static final Agreement BROKEN = Agreement.notCompared("its package does not compile");

  private final SourceText text;
  private final CompilerOutput answers;
  private final FileNames names;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<LineVerifier> finishedLines = new HashSet<>();

  private FileVerifier(SourceText text, CompilerOutput answers, FileNames names) {
    this.text = text;
    this.answers = answers;
    this.names = names;
  }

  /**
   * {@code onSilence} is run if the compiler printed nothing of code that it must have compiled.
   */
  static List<Entry> rule(
      FileSites analysis, CompilerOutput answers, FileNames names, Runnable onSilence) {
    SourceText text = analysis.source().text();
    Map<CompilerPosition, LineVerifier> lines = new HashMap<>();
    Map<Integer, AppendVerifier> appends = new HashMap<>();
    for (DeclarationSites declaration : analysis.declarations()) {
      for (Site site : declaration.sites()) {
        if (site instanceof AppendSite append) {
          CompilerPosition at = CompilerPosition.of(text, append.call().leftParen()).wholeLine();
          LineVerifier line =
              lines.computeIfAbsent(at, key -> new LineVerifier(answers.callsAt(key)));
          appends.put(site.offset(), new AppendVerifier(append, declaration, text, line, answers));
        }
      }
    }
    Path file = CompilerPosition.real(text.path());
    if (appends.values().stream().anyMatch(AppendVerifier::hasBody)
        && !answers.hasFunctionsBeside(file)
        && !answers.failedToCompile(file)) {
      onSilence.run();
    }
    FileVerifier judge = new FileVerifier(text, answers, names);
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
  private Agreement rule(DeferSite site) {
    CompilerPosition place = CompilerPosition.of(text, site.offset());
    List<Verdict> kinds = answers.defersAt(place);
    Verdict other = kinds.stream().filter(kind -> kind != site.verdict()).findFirst().orElse(null);
    if (site.verdict() == Verdict.UNKNOWN) {
      return Agreement.UNKNOWN;
    } else if (kinds.isEmpty()) {
      return site.verdict() == Verdict.NOT_COMPILED ? Agreement.AGREE : Agreement.NO_CODE;
    } else if (other == null) {
      return Agreement.AGREE;
    }
    boolean mayBeAnother = site.verdict() == Verdict.NOT_COMPILED || kinds.contains(site.verdict());
    return place.column() == 0 && mayBeAnother
        ? Agreement.notCompared("the compiler does not tell it from another defer on its line")
        : Agreement.disagree(other.id());
  }

  private void add(AppendVerifier judge) {
    AppendSite site = judge.site;
    add(Row.APPENDS, site, "append" + says(site.verdict(), site.proved()), judge.ruleOnSite());
    for (ExpectedVerdict claim : judge.copies) {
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
              ? Agreement.notCompared(
                  "that is the wrapper of a promoted method or a generic instance")
              : Agreement.disagree(call.frees() ? "freed" : "missed"));
    }
  }

  private void add(Row row, Site site, String claim, Agreement found) {
    CompilerPosition place = CompilerPosition.of(text, site.offset());
    // Silence must not pass for the absence of a proof.
    boolean silent =
        row != Row.COPIES
            && found.kind() != Agreement.Kind.UNKNOWN
            && !answers.hasFunctionsBeside(place.file());
    Agreement agreement =
        answers.failedToCompile(place.file()) ? BROKEN : silent ? Agreement.NO_CODE : found;
    CompilerPosition spread =
        site instanceof AppendSite append && append.call().spread()
            ? CompilerPosition.of(text, append.call().leftParen()).wholeLine()
            : null;
    String message = names.position(text, site.offset()) + ": " + claim + agreement.ending();
    entries.add(new Entry(row, spread, agreement.kind(), message));
  }

  private static String says(Verdict verdict, @Nullable Boolean proved) {
    String proof =
        proved == null || verdict == Verdict.FREED ? "" : proved ? " (proved)" : " (not proved)";
    return ": noalias says " + verdict.id() + proof;
  }
}
