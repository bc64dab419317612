package noalias.lsp;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.Amounts;
import noalias.profile.Waste;
import noalias.site.AppendSite;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.source.SourceText;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.util.Ranges;
import org.jspecify.annotations.Nullable;

/** The verdict beside each append and defer. */
final class Hints {
  private Hints() {}

  static List<InlayHint> of(OpenFile file) {
    SourceText text = file.text();
    List<InlayHint> hints = new ArrayList<>();
    for (Site site : file.everySite().sites()) {
      int end =
          site instanceof AppendSite append
              ? append.call().end()
              : ((DeferSite) site).statement().end();
      int at = Math.min(end, text.lineEnd(text.line(site.offset())));
      InlayHint hint =
          new InlayHint(
              file.document().position(at),
              Either.forLeft(label(site) + weight(file.wasteAt(site))));
      hint.setPaddingLeft(true);
      hints.add(hint);
    }
    return hints;
  }

  static List<InlayHint> within(Range range, List<InlayHint> all) {
    List<InlayHint> hints = new ArrayList<>(all);
    hints.removeIf(hint -> !Ranges.containsPosition(range, hint.getPosition()));
    return hints;
  }

  private static String weight(@Nullable Waste waste) {
    return waste == null || waste.outgrown() == 0
        ? ""
        : ", " + Amounts.bytes(waste.outgrown()) + " outgrown";
  }

  private static String label(Site site) {
    String verdict = site.verdict().id();
    return site.causes().isEmpty()
        ? verdict
        : verdict + ": " + site.causes().get(0).kind().id().replace('-', ' ');
  }
}
