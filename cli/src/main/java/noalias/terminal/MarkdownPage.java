package noalias.terminal;

import noalias.terminal.Style.Ink;

/** Shows the little Markdown that a rule's page uses: headings, code blocks and code spans. */
public final class MarkdownPage {
  private MarkdownPage() {}

  public static void print(String page, Output out) {
    Style style = out.style();
    boolean inCode = false;
    for (String line : page.strip().split("\n", -1)) {
      if (!out.isTerminal()) {
        out.line(line);
      } else if (line.startsWith("```")) {
        inCode = !inCode;
      } else if (inCode) {
        out.line("    " + style.paint(Ink.CODE, Printable.code(line)));
      } else if (line.startsWith("#")) {
        out.line(style.paint(Ink.STRONG, line.substring(line.indexOf(' ') + 1)));
      } else {
        out.line(spans(spans(line, "`", Ink.CODE, style), "\\*\\*", Ink.STRONG, style));
      }
    }
  }

  private static String spans(String line, String delimiter, Ink ink, Style style) {
    return style == Style.PLAIN
        ? line
        : line.replaceAll(delimiter + "(.+?)" + delimiter, style.paint(ink, "$1"));
  }
}
