package noalias.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import noalias.hot.Portion;
import noalias.ladder.Ladder;
import noalias.profile.StackFrame;

/**
 * Splits a local slice's ladder among the places where its function is inlined. One copy may free
 * long slices while another misses short ones, and a shared ladder would average the two.
 */
final class FormLadders {
  private final Map<List<Object>, NavigableMap<Long, Long>> objects = new HashMap<>();
  private final Map<List<Object>, Ladder> ladders = new HashMap<>();

  /** The frame of the function whose machine code ran the append. */
  static StackFrame host(Portion portion) {
    StackFrame host = portion.sample().leaf();
    for (StackFrame next = host; next != null; next = next.inlinedInto()) {
      host = next;
    }
    return host;
  }

  /** The portion as a rung of its own form's ladder. */
  Portion narrow(Portion portion) {
    if (!objects.containsKey(form(portion))) {
      for (Portion each : portion.slice().portions()) {
        objectsOf(form(each)).merge(each.sample().size(), each.sample().objects(), Long::sum);
      }
    }
    Ladder own =
        ladders.computeIfAbsent(
            form(portion), form -> portion.ladder().narrowedTo(objectsOf(form)));
    return new Portion(portion.sample(), portion.growing(), portion.slice(), own);
  }

  private NavigableMap<Long, Long> objectsOf(List<Object> form) {
    return objects.computeIfAbsent(form, unused -> new TreeMap<>());
  }

  private static List<Object> form(Portion portion) {
    StackFrame host = host(portion);
    boolean inlined = portion.sample().leaf().inlinedInto() != null;
    return List.of(portion.ladder(), host.routine(), inlined ? host.line() : 0);
  }
}
