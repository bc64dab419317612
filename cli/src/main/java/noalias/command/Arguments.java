package noalias.command;

import java.util.List;
import java.util.Map;
import noalias.load.disk.TextLists;
import org.jspecify.annotations.Nullable;

/**
 * A parsed command line.
 *
 * @param flags the values of each flag that was given, by its name
 */
public record Arguments(Map<String, List<String>> flags, List<String> operands) {
  /** Every value of a flag that may be repeated. */
  public List<String> values(Option option) {
    return flags.getOrDefault(option.name(), List.of());
  }

  /** The last value given. */
  public @Nullable String value(Option option) {
    List<String> values = values(option);
    return values.isEmpty() ? null : values.get(values.size() - 1);
  }

  /** The values of a flag that takes lists separated by commas or spaces. */
  public List<String> words(Option option) {
    return TextLists.split(String.join(",", values(option)), ", ");
  }

  public boolean isOn(Option option) {
    return isOn(option, false);
  }

  /** A switch, which {@code --name=false} turns off. */
  public boolean isOn(Option option, boolean whenAbsent) {
    String value = value(option);
    return value == null ? whenAbsent : Boolean.parseBoolean(value);
  }
}
