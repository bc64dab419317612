package noalias.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.Units;
import noalias.site.AppendSite;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.TopLevel;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.util.Ranges;

/** The verdict beside each append and defer. */
final class Hints {
  private Hints() {}

  /**
   * {@code checkpoint} runs before each declaration, and throws if the hints are wanted no more.
   */
  static List<InlayHint> within(Range range, OpenFile file, Runnable checkpoint) {
    Document document = file.document();
    List<InlayHint> hints = new ArrayList<>();
    for (TopLevel declaration :
        file.declarationsAt(document.offset(range.getStart()), document.offset(range.getEnd()))) {
      checkpoint.run();
      hints.addAll(of(file.everySiteOf(declaration).sites(), file));
    }
    hints.removeIf(hint -> !Ranges.containsPosition(range, hint.getPosition()));
    return hints;
  }

  private static List<InlayHint> of(List<Site> sites, OpenFile file) {
    SourceText text = file.text();
    List<InlayHint> hints = new ArrayList<>();
    for (Site site : sites) {
      String label = label(site, file);
      if (label.isEmpty()) {
        continue;
      }
      int end =
          site instanceof AppendSite append
              ? append.call().end()
              : ((DeferSite) site).statement().end();
      int at = Math.min(end, text.lineEnd(text.line(site.offset())));
      InlayHint hint = new InlayHint(file.document().position(at), Either.forLeft(label));
      hint.setPaddingLeft(true);
      hints.add(hint);
    }
    return hints;
  }

  /** An append's verdict is about freeing, so without that only a profile's bytes are left. */
  private static String label(Site site, OpenFile file) {
    StringJoiner label = new StringJoiner(", ");
    if (site instanceof DeferSite || file.check().subject().ruleOptions().freeing()) {
      label.add(verdict(site));
    }
    AppendProfile waste = file.wasteAt(site);
    if (waste != null && waste.outgrown() != 0) {
      label.add(Units.bytes(waste.outgrown()) + " outgrown");
    }
    return label.toString();
  }

  private static String verdict(Site site) {
    String verdict = site.verdict().id();
    return site.causes().isEmpty()
        ? verdict
        : verdict + ": " + site.causes().get(0).kind().id().replace('-', ' ');
  }
}
