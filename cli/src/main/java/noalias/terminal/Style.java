package noalias.terminal;

import java.util.Map;

/** Colours text, or leaves it plain. */
public enum Style {
  PLAIN,
  COLOURED;

  /** The colours, named by what they mean. They are the terminal's own, so they suit its theme. */
  public enum Ink {
    STRONG("1"),
    FAINT("2"),
    WARNING("1;33"),
    NOTE("1;36"),
    ERROR("1;31"),
    GOOD("1;32"),
    MARGIN("1;34"),
    REMOVED("31"),
    ADDED("32"),
    CODE("36");

    private final String parameters;

    Ink(String parameters) {
      this.parameters = parameters;
    }
  }

  /** Follows no-color.org and force-color.org, in that order. */
  static Style choose(boolean terminal, Map<String, String> environment) {
    if (!environment.getOrDefault("NO_COLOR", "").isEmpty()) {
      return PLAIN;
    }
    boolean forced = !environment.getOrDefault("FORCE_COLOR", "").isEmpty();
    return forced || (terminal && !"dumb".equals(environment.get("TERM"))) ? COLOURED : PLAIN;
  }

  public String paint(Ink ink, String text) {
    return this == PLAIN || text.isEmpty()
        ? text
        : "\033[" + ink.parameters + "m" + text + "\033[0m";
  }
}
