package noalias.lsp;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import noalias.check.Checker;
import noalias.check.FileCheck;
import noalias.check.FixedFile;
import noalias.profile.match.Hotspots;
import noalias.profile.pprof.AppendProfile;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** One version of an open file, checked. What only some requests need is worked out for them. */
final class OpenFile {
  private final Document document;
  private final Checker checker;
  private final @Nullable Hotspots hotspots;
  private final FileCheck check;
  private final IdentityHashMap<TopLevel, FileSites> analysed = new IdentityHashMap<>();

  OpenFile(Document document, FileCheck check, Checker checker, @Nullable Hotspots hotspots) {
    this.checker = checker;
    this.hotspots = hotspots;
    this.document = document;
    this.check = check;
  }

  Document document() {
    return document;
  }

  FileCheck check() {
    return check;
  }

  SourceText text() {
    return check.analysis().source().text();
  }

  List<FixedFile> fixAll() {
    return checker.fixAll(check);
  }

  /** Null without a profile, or if the site allocated nothing in it. */
  @Nullable AppendProfile wasteAt(Site site) {
    return hotspots == null ? null : hotspots.wasteAt(text().path(), site.offset());
  }

  /** Those that may hold a site between two offsets. */
  List<TopLevel> declarationsAt(int start, int end) {
    List<TopLevel> found = new ArrayList<>(check.analysis().source().declarations());
    found.removeIf(each -> !each.mayHoldSites() || each.end() < start || end < each.start());
    return found;
  }

  /** The diagnostics needed only the sites that can have a finding. */
  FileSites everySiteOf(TopLevel declaration) {
    return analysed.computeIfAbsent(
        declaration,
        one -> {
          FileSites own = check.subject().analyze(List.of(one));
          // An error in another declaration takes this one's fixes away too.
          return new FileSites(
              check.analysis().source(), own.declarations(), own.failures(), own.reanalysis());
        });
  }
}
