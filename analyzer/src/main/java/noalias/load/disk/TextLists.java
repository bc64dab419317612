package noalias.load.disk;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.StringTokenizer;

/** Splits text into lists, and writes lists as text. */
public final class TextLists {
  private static final int MOST_LISTED = 3;

  private TextLists() {}

  /** The non-empty pieces between any of the separators. */
  public static List<String> split(String text, String separators) {
    List<String> pieces = new ArrayList<>();
    for (var tokens = new StringTokenizer(text, separators); tokens.hasMoreTokens(); ) {
      pieces.add(tokens.nextToken());
    }
    return pieces;
  }

  /** Reads "a, b and c". */
  public static String joined(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** Reads "a, b, c and 4 more". */
  public static String firstFew(Collection<String> items) {
    int listed = Math.min(MOST_LISTED, items.size());
    String few = String.join(", ", new ArrayList<>(items).subList(0, listed));
    return listed == items.size() ? few : few + " and " + (items.size() - listed) + " more";
  }
}
