package noalias.report;

import java.util.List;
import noalias.explain.Story;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.terminal.Excerpt.Mark;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Style.Ink;

/** What {@code explain FILE:LINE} prints. */
public final class StoryText {
  private static final int WIDEST_PROSE = 100;

  private StoryText() {}

  public static void write(List<Story> stories, SourceText text, FileNames names, Output out) {
    String separator = "";
    for (Story story : stories) {
      out.write(separator);
      write(story, text, names, out);
      separator = "\n";
    }
  }

  private static void write(Story story, SourceText text, FileNames names, Output out) {
    Site site = story.site();
    String headline = names.position(text, site.offset()) + ": " + Printable.of(story.headline());
    out.paragraph(out.style().paint(Ink.STRONG, headline), 2);
    int end = site.offset() + SiteText.word(site).length();
    Mark mark =
        new Mark(site.offset(), end, site.verdict().id(), SiteText.ink(site.verdict()), true);
    Exhibit exhibit = new Exhibit(text, out);
    exhibit.writeSource(mark, story.marks());
    exhibit.writeFix(story.fix());
    for (String paragraph : story.paragraphs()) {
      out.line("");
      // A pipe gets whole paragraphs, which can be searched.
      int width = out.isTerminal() ? Math.min(WIDEST_PROSE, out.width()) : out.width();
      out.line(String.join("\n", Layout.wrap(Printable.of(paragraph), width)));
    }
  }
}
