package noalias.report;

import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.terminal.Printable;
import noalias.terminal.Style;
import noalias.terminal.Style.Ink;

/** A finding as one line: {@code file:line:col: level: message (rule)}. */
record Headline(String position, Level level, String message, String rule) {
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
}
