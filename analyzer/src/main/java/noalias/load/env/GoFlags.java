package noalias.load.env;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import noalias.load.disk.TextLists;
import org.jspecify.annotations.Nullable;

/** The flags in GOFLAGS. */
public final class GoFlags {
  private record Flag(String name, String value, String spelling) {}

  /** The compiler's flags, and the keys of its {@code -d}, that change inlining or defers. */
  private static final List<String> DECIDING_COMPILER_FLAGS =
      TextLists.split(
          "-N -l -race -msan -asan -pgoprofile checkptr loopvar noopendefer softfloat", " ");

  private final List<Flag> flags = new ArrayList<>();

  public GoFlags(String text) {
    this(quotedWords(text));
  }

  /** Words of the form {@code -name} or {@code -name=value}. */
  public GoFlags(List<String> words) {
    for (String word : words) {
      int nameStart = word.startsWith("--") ? 2 : 1;
      int equals = word.indexOf('=');
      if (word.startsWith("-")) {
        flags.add(
            equals < 0
                ? new Flag(word.substring(nameStart), "true", word)
                : new Flag(word.substring(nameStart, equals), word.substring(equals + 1), word));
      }
    }
  }

  /** These and then others, which override them, as a command line does GOFLAGS. */
  public GoFlags followedBy(GoFlags later) {
    GoFlags both = new GoFlags(List.of());
    both.flags.addAll(flags);
    both.flags.addAll(later.flags);
    return both;
  }

  /** The last value given, as later flags override earlier ones. */
  public @Nullable String value(String name) {
    String value = null;
    for (Flag flag : flags) {
      if (flag.name.equals(name)) {
        value = flag.value;
      }
    }
    return value;
  }

  /** The other flags, as a value for GOFLAGS. */
  public String without(Set<String> names) {
    return flags.stream()
        .filter(flag -> !names.contains(flag.name))
        .map(flag -> quoted(flag.spelling))
        .collect(Collectors.joining(" "));
  }

  private static String quoted(String word) {
    String quote = word.chars().allMatch(c -> c > ' ') ? "" : word.contains("'") ? "\"" : "'";
    return quote + word + quote;
  }

  /** The flags that make the compiler decide otherwise than in an ordinary build. */
  public List<String> unmirrored() {
    List<String> found = new ArrayList<>();
    for (Flag flag : flags) {
      boolean changesDecisions =
          switch (flag.name) {
            case "race", "msan", "asan", "cover" -> isTrue(flag.value);
            case "gcflags" -> changesOptimizer(flag.value);
            case "pgo" -> !flag.value.equals("off") && !flag.value.equals("auto");
            case "compiler" -> !flag.value.equals("gc");
            case "overlay", "covermode", "coverpkg" -> true;
            default -> false;
          };
      if (changesDecisions) {
        found.add(flag.spelling);
      }
    }
    return found;
  }

  /** The flags in force under which no compiler frees, since it instruments each append. */
  public List<String> againstFreeing() {
    return flags.stream()
        .filter(
            flag ->
                List.of("race", "msan", "asan").contains(flag.name)
                    && isTrue(flag.value)
                    && flag.value.equals(value(flag.name)))
        .map(flag -> flag.spelling)
        .toList();
  }

  private static boolean isTrue(String value) {
    return value.equals("1") || value.equalsIgnoreCase("t") || value.equalsIgnoreCase("true");
  }

  private static boolean changesOptimizer(String compilerFlags) {
    List<String> words = TextLists.split(compilerFlags, " =,");
    return !Collections.disjoint(words, DECIDING_COMPILER_FLAGS);
  }

  /** Words are parted by spaces; one that opens with a quote runs to the closing quote. */
  private static List<String> quotedWords(String text) {
    List<String> words = new ArrayList<>();
    String rest = text.strip();
    while (!rest.isEmpty()) {
      char first = rest.charAt(0);
      int start = first == '"' || first == '\'' ? 1 : 0;
      int end = start;
      while (end < rest.length()
          && (start == 1 ? rest.charAt(end) != first : rest.charAt(end) > ' ')) {
        end++;
      }
      words.add(rest.substring(start, end));
      rest = rest.substring(Math.min(end + 1, rest.length())).strip();
    }
    return words;
  }
}
