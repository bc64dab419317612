package noalias.report;

import java.util.List;
import noalias.terminal.Printable;

/** Tables and code spans in GitHub's Markdown. */
public final class Markdown {
  private Markdown() {}

  public static String row(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |";
  }

  /** The row under the head of a table that has a label and then so many figures. */
  public static String rule(int figures) {
    return "|---|" + "--:|".repeat(figures);
  }

  /** A code span, in which nothing becomes a link, a mention or a tag. */
  public static String code(String name) {
    String text = Printable.of(name).replace("\\|", "\\\\|").replace("|", "\\|");
    String fence = "`";
    while (text.contains(fence)) {
      fence += "`";
    }
    String space = fence.length() > 1 ? " " : "";
    return fence + space + text + space + fence;
  }
}
