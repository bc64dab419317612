package noalias.terminal;

import java.util.ArrayList;
import java.util.List;
import noalias.terminal.Style.Ink;

/** Shows the little Markdown that a rule's page uses: headings, lists, links and code. */
public final class MarkdownPage {
  private static final String BULLET = "- ";
  private static final String CODE_INDENT = "    ";

  private static final String LINK_TO_A_PAGE = "\\[([^]]+)]\\([\\w-]+\\.md[^)]*\\)";

  private MarkdownPage() {}

  public static void print(String page, Output out) {
    if (!out.isTerminal()) {
      out.line(page.strip());
      return;
    }
    List<String> paragraph = new ArrayList<>();
    boolean inCode = false;
    for (String line : page.strip().split("\n", -1)) {
      if (line.isEmpty() || line.startsWith(BULLET) || line.startsWith("```")) {
        flush(paragraph, out);
      }
      if (line.startsWith("```")) {
        inCode = !inCode;
      } else if (inCode) {
        String code = CODE_INDENT + Printable.code(line);
        int indent = code.length() - code.stripLeading().length();
        out.paragraph(out.style().paint(Ink.CODE, code), indent + CODE_INDENT.length());
      } else if (line.isEmpty()) {
        out.line("");
      } else if (line.startsWith("#")) {
        out.paragraph(out.style().paint(Ink.STRONG, line.substring(line.indexOf(' ') + 1)));
      } else {
        paragraph.add(line.strip());
      }
    }
    flush(paragraph, out);
  }

  private static void flush(List<String> paragraph, Output out) {
    if (!paragraph.isEmpty()) {
      String text = String.join(" ", paragraph).replaceAll(LINK_TO_A_PAGE, "$1");
      String painted =
          spans(spans(text, "`", Ink.CODE, out.style()), "\\*\\*", Ink.STRONG, out.style());
      out.paragraph(painted, text.startsWith(BULLET) ? BULLET.length() : 0);
      paragraph.clear();
    }
  }

  private static String spans(String line, String delimiter, Ink ink, Style style) {
    return style == Style.PLAIN
        ? line
        : line.replaceAll(delimiter + "(.+?)" + delimiter, style.paint(ink, "$1"));
  }
}
