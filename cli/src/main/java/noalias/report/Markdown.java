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

  /** A message whose code is in backticks. If its words hold any markup, all of it is code. */
  public static String sentence(String message) {
    String[] parts = message.split("`", -1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < parts.length; i++) {
      boolean plain =
          i % 2 == 0 ? parts[i].matches("([A-Za-z0-9 ,;'%()-]|[.:]( |$))*+") : !parts[i].isEmpty();
      if (!plain
          || parts.length % 2 == 0
          || (parts[i].isEmpty() && i > 0 && i < parts.length - 1)) {
        return code(message);
      }
      text.append(i % 2 == 0 ? parts[i] : code(parts[i]));
    }
    return text.toString();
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
