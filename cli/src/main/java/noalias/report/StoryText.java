package noalias.report;

import java.util.List;
import noalias.explain.Story;
import noalias.finding.Finding;
import noalias.hot.Hotspots;
import noalias.profile.Waste;
import noalias.site.AppendSite;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.terminal.Excerpt.Mark;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Style.Ink;
import org.jspecify.annotations.Nullable;

/** What {@code explain FILE:LINE} prints. */
public record StoryText(SourceText text, FileNames names, Output out) {
  private static final int WIDEST_PROSE = 100;

  /**
   * Tells the stories, and then what a profile has to say of their line.
   *
   * @param hot the findings that rest on the profile, each with its figures
   */
  public void write(List<Story> stories, @Nullable Hotspots hotspots, List<Finding> hot) {
    String separator = "";
    for (Story story : stories) {
      out.write(separator);
      Exhibit exhibit = write(story);
      int offset = story.site().offset();
      if (hotspots != null
          && story.site() instanceof AppendSite
          && hot.stream().noneMatch(finding -> finding.start() == offset)) {
        out.line("");
        writeCold(hotspots.wasteAt(text.path(), offset), exhibit);
      }
      separator = "\n";
    }
    if (!hot.isEmpty()) {
      out.write(separator);
      new TerminalReporter(names).report(hot, out);
    }
  }

  private Exhibit write(Story story) {
    Site site = story.site();
    String headline = names.position(text, site.offset()) + ": " + Printable.of(story.headline());
    out.paragraph(out.style().paint(Ink.STRONG, headline), 2);
    int end = site.offset() + SiteText.word(site).length();
    Mark mark =
        new Mark(site.offset(), end, site.verdict().id(), SiteText.ink(site.verdict()), true);
    Exhibit exhibit = new Exhibit(text, out);
    exhibit.writeSource(Exhibit.marks(mark, story.marks()));
    exhibit.writeFix(story.fix());
    for (String paragraph : story.paragraphs()) {
      out.line("");
      // A pipe gets whole paragraphs, which can be searched.
      int width = out.isTerminal() ? Math.min(WIDEST_PROSE, out.width()) : out.width();
      out.line(String.join("\n", Layout.wrap(Printable.of(paragraph), width)));
    }
    return exhibit;
  }

  private void writeCold(@Nullable Waste waste, Exhibit exhibit) {
    if (waste == null) {
      out.paragraph("The profile shows no allocation by this append.");
    }
    exhibit.writeProfile(waste);
  }
}
