package noalias.lsp;

import java.util.List;
import noalias.check.Checker;
import noalias.check.FileCheck;
import noalias.check.FixedFile;
import noalias.hot.Hotspots;
import noalias.profile.Waste;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.snapshot.Subject;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** One version of an open file, checked. What only some requests need is worked out for them. */
final class OpenFile {
  private final Document document;
  private final Checker checker;
  private final @Nullable Hotspots hotspots;
  private final FileCheck check;
  private @Nullable FileSites everySite;

  OpenFile(Document document, Subject subject, Checker checker, @Nullable Hotspots hotspots) {
    this.checker = checker;
    this.hotspots = hotspots;
    this.document = document;
    this.check = checker.open(subject);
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
  @Nullable Waste wasteAt(Site site) {
    return hotspots == null ? null : hotspots.wasteAt(text().path(), site.offset());
  }

  /** The diagnostics need only the sites that can have a finding. */
  FileSites everySite() {
    if (everySite == null) {
      everySite = check.subject().analyze(true);
    }
    return everySite;
  }
}
