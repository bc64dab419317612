package noalias.command;

import java.util.List;

/**
 * A flag.
 *
 * @param name with two dashes; Go's spelling with one works too
 * @param label names the value in help; empty for a switch
 * @param choices the values that it takes; empty for any
 */
public record Option(String name, String label, List<String> choices, String description) {
  /** Every command has it, also as {@code -h}. */
  public static final Option HELP = toggle("--help", "Show this help.");

  public static Option toggle(String name, String description) {
    return new Option(name, "", List.of(), description);
  }

  public static Option valued(String name, String label, String description) {
    return new Option(name, label, List.of(), description);
  }

  public boolean takesValue() {
    return !label.isEmpty();
  }
}
