package noalias.report.html;

import java.util.ArrayDeque;
import java.util.Deque;
import noalias.terminal.Output;
import noalias.terminal.Printable;

/** Writes elements. All text and every attribute's value is escaped, so none can become markup. */
public final class Html {
  private final Output out;
  private final Deque<String> open = new ArrayDeque<>();

  Html(Output out) {
    this.out = out;
  }

  /** The attributes are names and values in turn. */
  public Html open(String tag, String... attributes) {
    open.push(tag);
    return empty(tag, attributes);
  }

  public Html close() {
    out.write("</" + open.pop() + ">");
    return this;
  }

  /** An element that has no end tag, such as {@code input}. */
  Html empty(String tag, String... attributes) {
    out.write("<" + tag);
    for (int i = 0; i < attributes.length; i += 2) {
      out.write(" " + attributes[i] + "=\"" + escape(attributes[i + 1]) + "\"");
    }
    out.write(">");
    return this;
  }

  public Html element(String tag, String text, String... attributes) {
    return open(tag, attributes).text(text).close();
  }

  Html text(String text) {
    out.write(escape(text));
    return this;
  }

  /** A sentence that quotes code in backticks. */
  Html sentence(String text) {
    out.write(escape(text).replaceAll("`([^`]+)`", "<code>$1</code>"));
    return this;
  }

  public Html newLine() {
    out.line("");
    return this;
  }

  /** A bar of {@code length}, where {@code full} fills it, whose first part stands out. */
  Html bar(long length, long highlight, long full) {
    open("svg", "class", "bar", "aria-hidden", "true");
    element("rect", "", "class", "rest", "width", percent(length, full), "height", "100%");
    element("rect", "", "class", "part", "width", percent(highlight, full), "height", "100%");
    return close();
  }

  /** Rounds up, so that only zero has no bar. */
  private static String percent(long part, long whole) {
    return (whole == 0 ? 0 : Math.ceil(200.0 * part / whole) / 2) + "%";
  }

  private static String escape(String text) {
    return Printable.of(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
