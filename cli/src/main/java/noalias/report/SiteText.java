package noalias.report;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.pprof.AppendProfile;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.Copy;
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

  public static String render(SiteList list, FileNames names, Output terminal) {
    SourceText text = list.text();
    StringBuilder lines = new StringBuilder();
    for (Site site : list.sites()) {
      String what = word(site) + " in " + site.function();
      String position = names.position(text, site.offset());
      AppendProfile waste = list.wasteOf(site);
      String weight = waste == null ? "" : "; " + ProfileText.outgrown(waste);
      String line = line(position, what, site.verdict(), reasons(site, text), terminal.style());
      lines.append(terminal.fit(line + weight, 2)).append('\n');
      for (Copy copy : list.copies().getOrDefault(site, List.of())) {
        String place = "  " + names.position(copy.text(), copy.offset());
        line =
            line(
                place,
                describe(copy),
                copy.verdict(),
                reasons(copy.causes(), text),
                terminal.style());
        lines.append(terminal.fit(line, 4)).append('\n');
      }
    }
    return lines.toString();
  }

  private static String line(
      String position, String what, Verdict verdict, List<String> reasons, Style style) {
    StringBuilder out = new StringBuilder(style.paint(Ink.STRONG, position + ":"));
    out.append(' ').append(what).append(": ").append(style.paint(ink(verdict), verdict.id()));
    if (!reasons.isEmpty()) {
      out.append(": ").append(Printable.of(String.join(", ", reasons)));
    }
    return out.toString();
  }

  private static String describe(Copy copy) {
    String instance = copy.instance().isEmpty() ? "" : copy.instance() + " ";
    return switch (copy.kind()) {
      case INLINED -> instance + "inlined in " + copy.function();
      case SHAPE -> "the shape of " + instance + "for " + copy.function();
      case WRAPPER -> instance + "inlined in a wrapper for " + copy.function();
    };
  }

  public static String word(Site site) {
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

  private static List<String> reasons(List<Cause> causes, SourceText text) {
    return causes.stream()
        .map(cause -> reason(cause.kind().id(), cause.detail(), text.line(cause.start())))
        .toList();
  }

  private static List<String> reasons(Site site, SourceText text) {
    List<String> reasons = new ArrayList<>(reasons(site.causes(), text));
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
