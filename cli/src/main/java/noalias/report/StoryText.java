package noalias.report;

import java.io.IOException;
import java.util.List;
import noalias.explain.Story;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Snippet.Mark;
import noalias.terminal.Style.Ink;

/** What {@code explain FILE:LINE} prints. */
public final class StoryText {
  private static final int WIDTH = 80;

  private StoryText() {}

  public static void write(List<Story> stories, SourceText text, FileNames names, Output out)
      throws IOException {
    String separator = "";
    for (Story story : stories) {
      out.write(separator);
      write(story, text, names, out);
      separator = "\n";
    }
  }

  private static void write(Story story, SourceText text, FileNames names, Output out)
      throws IOException {
    Site site = story.site();
    String headline = names.position(text, site.offset()) + ": " + Printable.of(story.headline());
    out.line(out.style().paint(Ink.STRONG, headline));
    int end = site.offset() + SiteText.word(site).length();
    Mark mark =
        new Mark(site.offset(), end, site.verdict().id(), SiteText.ink(site.verdict()), true);
    Exhibit exhibit = new Exhibit(text, mark, story.marks(), out.style());
    exhibit.writeSource(out);
    exhibit.writeFix(story.fix(), out);
    for (String paragraph : story.paragraphs()) {
      out.line("");
      // A pipe gets whole paragraphs, which can be searched.
      int width = out.isTerminal() ? WIDTH : Integer.MAX_VALUE;
      out.line(String.join("\n", Layout.wrap(Printable.of(paragraph), width)));
    }
  }
}
