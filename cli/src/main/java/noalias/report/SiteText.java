package noalias.report;

import java.util.ArrayList;
import java.util.List;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.DeferReason;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.source.SourceText;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Style;
import noalias.terminal.Style.Ink;

/** The lines of {@code sites}. */
public final class SiteText {
  private SiteText() {}

  public static String render(List<Site> sites, SourceText text, FileNames names, Output terminal) {
    Style style = terminal.style();
    StringBuilder lines = new StringBuilder();
    for (Site site : sites) {
      StringBuilder out = new StringBuilder();
      out.append(style.paint(Ink.STRONG, names.position(text, site.offset()) + ":"));
      out.append(' ').append(word(site)).append(" in ").append(site.function()).append(": ");
      out.append(style.paint(ink(site.verdict()), site.verdict().id()));
      List<String> reasons = reasons(site, text);
      if (!reasons.isEmpty()) {
        out.append(": ").append(Printable.of(String.join(", ", reasons)));
      }
      lines.append(terminal.fit(out.toString(), 2)).append('\n');
    }
    return lines.toString();
  }

  static String word(Site site) {
    return site instanceof AppendSite ? "append" : "defer";
  }

  static Ink ink(Verdict verdict) {
    return switch (verdict) {
      case FREED, OPEN_CODED -> Ink.GOOD;
      case MISSED, HEAP -> Ink.WARNING;
      case STACK, UNKNOWN -> Ink.NOTE;
      case NOT_COMPILED -> Ink.FAINT;
    };
  }

  private static List<String> reasons(Site site, SourceText text) {
    List<String> reasons = new ArrayList<>();
    for (Cause cause : site.causes()) {
      reasons.add(reason(cause.kind().id(), cause.detail(), text.line(cause.start())));
    }
    if (site instanceof DeferSite defer) {
      for (DeferReason reason : defer.reasons()) {
        reasons.add(reason(reason.kind().id(), reason.detail(), text.line(reason.start())));
      }
    }
    return reasons;
  }

  private static String reason(String id, String detail, int line) {
    return id + " (" + (detail.isEmpty() ? "" : detail + ", ") + "line " + line + ")";
  }
}
