package noalias.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.finding.Level;
import noalias.finding.ReportScope;
import noalias.finding.Rule;
import noalias.finding.RuleChoice;
import org.jspecify.annotations.Nullable;

/** The settings that hold for a file. Of its layers, a later one overrides the earlier. */
public final class Configuration {
  private final List<Layer> layers;
  private final List<Exclusion> exclusions = new ArrayList<>();
  private final RuleChoice rules;

  /** Throws {@link ProblemException} for an unknown rule, or a bad glob or number. */
  Configuration(List<Layer> layers) {
    this.layers = layers;
    RuleChoice choice = RuleChoice.of(isOn(Key.ALL) ? ReportScope.EVERY : ReportScope.DEFAULT);
    for (Layer layer : layers) {
      choice = RuleCatalog.choose(choice, layer.valuesOf(Key.ENABLE), layer.valuesOf(Key.DISABLE));
      for (String glob : layer.valuesOf(Key.EXCLUDE)) {
        exclusions.add(new Exclusion(layer.directory(), glob));
      }
    }
    this.rules = choice;
    // Refuses a bad number now, and not only once there is a profile.
    var unused = share(Key.MIN_SHARE, 0);
  }

  /** A percentage, as a part of 1. */
  public double share(Key key, double otherwise) {
    String percent = text(key);
    if (percent == null) {
      return otherwise;
    }
    try {
      double share =
          Double.parseDouble(
                  percent.endsWith("%") ? percent.substring(0, percent.length() - 1) : percent)
              / 100;
      if (share >= 0 && share <= 1) {
        return share;
      }
    } catch (NumberFormatException notANumber) {
      // Said below.
    }
    throw new ProblemException(key.id() + " is a percentage from 0 to 100, not " + percent);
  }

  public boolean isOn(Key key) {
    String value = text(key);
    return value == null ? key.isOnByDefault() : Boolean.parseBoolean(value);
  }

  /** Null if it is not set, or is set to nothing. */
  public @Nullable String text(Key key) {
    List<String> values = words(key);
    String last = values.isEmpty() ? "" : values.get(values.size() - 1);
    return last.isEmpty() ? null : last;
  }

  public List<String> words(Key key) {
    Layer layer = layerOf(key);
    return layer == null ? List.of() : layer.valuesOf(key);
  }

  /** The layer that decides a key, if any sets it. */
  public @Nullable Layer layerOf(Key key) {
    for (int i = layers.size() - 1; i >= 0; i--) {
      if (layers.get(i).values().containsKey(key)) {
        return layers.get(i);
      }
    }
    return null;
  }

  /** Whether the first key is set by the layer that decides the second, or by a later one. */
  public boolean isSetWithOrAfter(Key key, Key other) {
    Layer layer = layerOf(key);
    Layer ofOther = layerOf(other);
    return layer != null
        && (ofOther == null || layers.lastIndexOf(layer) >= layers.lastIndexOf(ofOther));
  }

  /** The key that says what counts as new code, if any does. Either overrides the other. */
  public @Nullable Key baseline() {
    for (int i = layers.size() - 1; i >= 0; i--) {
      boolean decides = false;
      for (Key key : List.of(Key.NEW_FROM_MERGE_BASE, Key.NEW_FROM_REV)) {
        if (layers.get(i).values().containsKey(key)) {
          decides = true;
          if (text(key) != null) {
            return key;
          }
        }
      }
      if (decides) {
        break;
      }
    }
    return null;
  }

  public RuleChoice rules() {
    return rules;
  }

  /** The level of all of a rule's findings, or null if each keeps its own. */
  public @Nullable Level levelOf(Rule rule) {
    Level level = null;
    for (Layer layer : layers) {
      level = layer.levels().getOrDefault(rule, level);
    }
    return level;
  }

  public boolean excludes(Path file) {
    return exclusions.stream().anyMatch(exclusion -> exclusion.matches(file));
  }
}
