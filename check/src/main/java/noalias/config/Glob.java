package noalias.config;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A pattern for paths. Matching carries every place that the pattern can have reached at once, so
 * each part passes over the path one time. The JDK's matcher backtracks, for hours on {@code
 * *a*a*a...}.
 */
final class Glob {
  /** One piece of the pattern. */
  private sealed interface Part {}

  /** One character of a name, within one of some ranges or outside them all. */
  private record OneOf(List<Integer> bounds, boolean negated) implements Part {
    static OneOf only(int character) {
      return new OneOf(List.of(character, character), false);
    }

    boolean takes(int character) {
      for (int i = 0; i < bounds.size(); i += 2) {
        if (bounds.get(i) <= character && character <= bounds.get(i + 1)) {
          return !negated;
        }
      }
      return negated && character != '/';
    }
  }

  private record Star(boolean crossesDirectories) implements Part {}

  private record Choice(List<List<Part>> alternatives) implements Part {}

  private final String pattern;
  private final List<Part> parts;
  private int at;

  /** Throws {@link IllegalArgumentException} with what is wrong. */
  Glob(String pattern) {
    this.pattern = pattern;
    this.parts = sequence(false);
  }

  /** Whether it matches a path with forward slashes, or a directory on that path. */
  boolean matchesStartOf(String path) {
    BitSet start = new BitSet();
    start.set(0);
    BitSet ends = advance(parts, start, path);
    return ends.stream()
        .anyMatch(end -> end > 0 && (end == path.length() || path.charAt(end) == '/'));
  }

  private static BitSet advance(List<Part> parts, BitSet from, String path) {
    BitSet places = from;
    for (Part part : parts) {
      BitSet next = new BitSet();
      if (part instanceof Choice choice) {
        for (List<Part> alternative : choice.alternatives()) {
          next.or(advance(alternative, places, path));
        }
      } else if (part instanceof Star) {
        next.or(places);
      }
      BitSet open = part instanceof Star ? next : places;
      for (int i = open.nextSetBit(0); i >= 0 && i < path.length(); i = open.nextSetBit(i + 1)) {
        int character = path.codePointAt(i);
        if (part instanceof Star star
            ? star.crossesDirectories() || character != '/'
            : part instanceof OneOf one && one.takes(character)) {
          next.set(i + Character.charCount(character));
        }
      }
      places = next;
    }
    return places;
  }

  private List<Part> sequence(boolean inBraces) {
    List<Part> sequence = new ArrayList<>();
    while (at < pattern.length() && !(inBraces && ",}".indexOf(pattern.charAt(at)) >= 0)) {
      if (take("**/")) {
        sequence.add(new Choice(List.of(List.of(), List.of(new Star(true), OneOf.only('/')))));
      } else if (take("*")) {
        sequence.add(new Star(take("*")));
      } else if (take("?")) {
        sequence.add(new OneOf(List.of(), true));
      } else if (take("[")) {
        sequence.add(brackets());
      } else if (take("{")) {
        require(!inBraces, "braces cannot nest");
        sequence.add(braces());
      } else {
        sequence.add(OneOf.only(next(take("\\") ? "nothing follows the backslash" : "")));
      }
    }
    return sequence;
  }

  private Part braces() {
    List<List<Part>> alternatives = new ArrayList<>();
    do {
      alternatives.add(sequence(true));
    } while (take(","));
    require(take("}"), "missing '}'");
    return new Choice(alternatives);
  }

  private Part brackets() {
    boolean negated = take("!") || take("^");
    List<Integer> bounds = new ArrayList<>();
    while (!take("]")) {
      int low = next("missing ']'");
      int high = !pattern.startsWith("-]", at) && take("-") ? next("missing ']'") : low;
      require(low <= high, "a range runs backwards");
      bounds.addAll(List.of(low, high));
    }
    require(!bounds.isEmpty(), "nothing between the brackets");
    return new OneOf(bounds, negated);
  }

  private boolean take(String word) {
    boolean present = pattern.startsWith(word, at);
    at += present ? word.length() : 0;
    return present;
  }

  private int next(String faultAtEnd) {
    require(at < pattern.length(), faultAtEnd);
    int character = pattern.codePointAt(at);
    at += Character.charCount(character);
    return character;
  }

  private static void require(boolean condition, String fault) {
    if (!condition) {
      throw new IllegalArgumentException(fault);
    }
  }
}
