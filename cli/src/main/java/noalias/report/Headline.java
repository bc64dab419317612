package noalias.report;

import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.terminal.Layout;
import noalias.terminal.Printable;
import noalias.terminal.Style;
import noalias.terminal.Style.Ink;

/** A finding as one line: {@code file:line:col: level: message (rule)}. */
record Headline(String position, Level level, String message, String rule) {
  /** The rule gives way to a message that would be cut shorter than this. */
  private static final int READABLE = 48;

  /** The start of the path gives way to one that would be cut shorter than this. */
  private static final int SHORTEST = 16;

  static Headline of(Finding finding, FileNames names) {
    return new Headline(
        names.position(finding.text(), finding.start()),
        finding.level(),
        Printable.of(finding.message()),
        " (" + finding.rule().id() + ")");
  }

  Ink ink() {
    return level == Level.WARNING ? Ink.WARNING : Ink.NOTE;
  }

  String paint(Style style) {
    return style.paint(Ink.STRONG, position + ":")
        + " "
        + style.paint(ink(), level.id() + ":")
        + " "
        + message
        + style.paint(Ink.FAINT, rule);
  }

  /** A message starts with its action, so its end is what can be spared. */
  Headline cutTo(int width) {
    int room = width - (": " + level.id() + ": ").length();
    int wanted = Layout.width(message);
    String place = Layout.cutStart(position, room - Math.min(Math.min(SHORTEST, room / 2), wanted));
    room -= Layout.width(place);
    String kept = room - rule.length() >= Math.min(READABLE, wanted) ? rule : "";
    return new Headline(place, level, Layout.cut(message, room - kept.length()), kept);
  }
}
