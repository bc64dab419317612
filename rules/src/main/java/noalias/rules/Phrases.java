package noalias.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import noalias.load.disk.TextLists;
import noalias.site.Cause;

/** Small pieces of wording that the rules share. */
final class Phrases {
  private Phrases() {}

  /** Reads "a, b and c", and past the limit "a, b and 7 more". */
  static String list(List<String> items, int limit, String more) {
    List<String> shown = items;
    if (items.size() > limit) {
      shown = new ArrayList<>(items.subList(0, limit - 1));
      shown.add((items.size() - shown.size()) + more);
    }
    return TextLists.joined(shown);
  }

  /** The groups are in the order of their first members. */
  static <K> Map<K, List<Cause>> group(List<Cause> causes, Function<Cause, K> key) {
    return causes.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
  }
}
