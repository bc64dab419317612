package noalias.cache;

import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.disk.Digest;
import org.jspecify.annotations.Nullable;

/** The environment of a run, which notes the variables that are asked for. */
final class WatchedEnvironment extends AbstractMap<String, String> {
  /** Stands for the list of names, since no variable has an empty one. */
  private static final String NAMES = "";

  private final Map<String, String> variables;
  private final Set<String> asked = ConcurrentHashMap.newKeySet();
  private volatile boolean handedOn;

  WatchedEnvironment(Map<String, String> variables) {
    this.variables = variables;
  }

  @Override
  public @Nullable String get(Object name) {
    asked.add(name.toString());
    return variables.get(name);
  }

  @Override
  public boolean containsKey(Object name) {
    return get(name) != null;
  }

  @Override
  public Set<String> keySet() {
    asked.add(NAMES);
    return variables.keySet();
  }

  @Override
  public Set<Entry<String, String>> entrySet() {
    handedOn = true;
    return variables.entrySet();
  }

  /** Whether it was copied whole, as it is for a program whose answer no later run can check. */
  boolean wasHandedOn() {
    return handedOn;
  }

  List<String> asked() {
    return List.copyOf(asked);
  }

  /** The values may be secret, so an entry has only this. It counts as asking for them. */
  long digestOf(List<String> names) {
    Digest digest = new Digest();
    for (String name : names) {
      String value = name.equals(NAMES) ? new TreeSet<>(keySet()).toString() : get(name);
      digest.add(value == null ? "unset" : "set").add(value == null ? "" : value);
    }
    return digest.value();
  }
}
