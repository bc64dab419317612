package noalias.config;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that the user probably meant. */
public final class Suggestion {
  private Suggestion() {}

  /** As in {@code unknown rule "spred"; did you mean "spread"?}, or else lists the names. */
  public static String unknown(String what, String name, Collection<String> known) {
    String nearest = nearest(name, known);
    String advice =
        nearest == null
            ? "choose from " + String.join(", ", known)
            : "did you mean \"" + nearest + "\"?";
    return "unknown " + what + " \"" + name + "\"; " + advice;
  }

  /** The name within a few slips of the keys, or else the first that it is a part of. */
  public static @Nullable String nearest(String name, Collection<String> known) {
    String lower = name.toLowerCase(Locale.ROOT);
    String misspelt = within(Math.max(1, (lower.length() + 1) / 3), lower, known);
    if (misspelt != null || lower.length() < 3) {
      return misspelt;
    }
    return known.stream()
        .filter(candidate -> candidate.contains(lower) || lower.contains(candidate))
        .findFirst()
        .orElse(null);
  }

  /** The closest name that is at most {@code slips} edits away. */
  public static @Nullable String within(int slips, String name, Collection<String> known) {
    String best = null;
    int least = slips + 1;
    for (String candidate : known) {
      if (Math.abs(name.length() - candidate.length()) < least) {
        int distance = distance(name, candidate);
        if (distance < least) {
          best = candidate;
          least = distance;
        }
      }
    }
    return best;
  }

  /** Edit distance, in which swapping two neighbours is one edit. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
