package noalias.git;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compares lists of lines in near-linear time. The library's algorithm is quadratic in the changed
 * lines, so it only gets short stretches, between lines that occur once on each side.
 */
public final class LineDiff {
  private static final int LONGEST_STRETCH = 200;

  private record Match(int before, int after) {}

  private final List<String> before;
  private final List<String> after;
  private final Patch<String> patch = new Patch<>();

  private LineDiff(List<String> before, List<String> after) {
    this.before = before;
    this.after = after;
  }

  public static Patch<String> of(List<String> before, List<String> after) {
    LineDiff diff = new LineDiff(before, after);
    Match done = new Match(0, 0);
    for (Match anchor : longestInOrder(diff.uniqueMatches())) {
      diff.compare(done.before, anchor.before, done.after, anchor.after);
      done = new Match(anchor.before + 1, anchor.after + 1);
    }
    diff.compare(done.before, before.size(), done.after, after.size());
    return diff.patch;
  }

  private List<Match> uniqueMatches() {
    Map<String, Integer> old = places(before);
    Map<String, Integer> now = places(after);
    List<Match> matches = new ArrayList<>();
    for (String line : before) {
      Match match = new Match(old.getOrDefault(line, -1), now.getOrDefault(line, -1));
      if (match.before >= 0 && match.after >= 0) {
        matches.add(match);
      }
    }
    return matches;
  }

  /** The index of each line, or -1 if it is repeated. */
  private static Map<String, Integer> places(List<String> lines) {
    Map<String, Integer> places = new HashMap<>();
    for (int i = 0; i < lines.size(); i++) {
      places.put(lines.get(i), places.containsKey(lines.get(i)) ? -1 : i);
    }
    return places;
  }

  /** Leaves out the lines that have moved, by patience sorting. */
  private static List<Match> longestInOrder(List<Match> matches) {
    int[] tops = new int[matches.size()];
    int[] pileOf = new int[matches.size()];
    int piles = 0;
    for (int i = 0; i < matches.size(); i++) {
      pileOf[i] = -1 - Arrays.binarySearch(tops, 0, piles, matches.get(i).after);
      tops[pileOf[i]] = matches.get(i).after;
      piles = Math.max(piles, pileOf[i] + 1);
    }
    Match[] kept = new Match[piles];
    for (int i = matches.size() - 1; piles > 0; i--) {
      if (pileOf[i] == piles - 1) {
        kept[--piles] = matches.get(i);
      }
    }
    return List.of(kept);
  }

  private void compare(int oldStart, int oldEnd, int newStart, int newEnd) {
    while (oldStart < oldEnd
        && newStart < newEnd
        && before.get(oldStart).equals(after.get(newStart))) {
      oldStart++;
      newStart++;
    }
    while (oldStart < oldEnd
        && newStart < newEnd
        && before.get(oldEnd - 1).equals(after.get(newEnd - 1))) {
      oldEnd--;
      newEnd--;
    }
    if (Math.max(oldEnd - oldStart, newEnd - newStart) > LONGEST_STRETCH) {
      // Halving may mark a few unchanged lines as changed; the patch is still right.
      int oldMiddle = (oldStart + oldEnd) >>> 1;
      int newMiddle = (newStart + newEnd) >>> 1;
      compare(oldStart, oldMiddle, newStart, newMiddle);
      compare(oldMiddle, oldEnd, newMiddle, newEnd);
    } else if (oldStart < oldEnd || newStart < newEnd) {
      for (AbstractDelta<String> delta :
          DiffUtils.diff(before.subList(oldStart, oldEnd), after.subList(newStart, newEnd))
              .getDeltas()) {
        patch.addDelta(
            new ChangeDelta<>(
                shift(delta.getSource(), oldStart), shift(delta.getTarget(), newStart)));
      }
    }
  }

  private static Chunk<String> shift(Chunk<String> chunk, int lines) {
    return new Chunk<>(chunk.getPosition() + lines, chunk.getLines());
  }
}
