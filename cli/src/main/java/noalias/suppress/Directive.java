package noalias.suppress;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import noalias.command.Suggestion;
import noalias.config.RuleCatalog;
import org.jspecify.annotations.Nullable;

/**
 * What one comment asks for.
 *
 * @param names the rules or linters that it lists; empty for all
 */
record Directive(Kind kind, List<String> names) {
  static final String OWN = "noalias:ignore";

  enum Kind {
    /** {@code //noalias:ignore [rule] reason}. */
    OWN,
    /** golangci-lint's {@code //nolint[:linters]}. */
    NOLINT,
    /** Staticcheck's {@code //lint:ignore checks reason}. */
    LINT_IGNORE,
    LINT_FILE_IGNORE
  }

  /** {@code text} is what follows the slashes. */
  static @Nullable Directive parse(String text) {
    if (!text.contains("lint") && !text.contains(OWN)) {
      return null;
    }
    // A list may have spaces around its commas.
    String[] words = text.strip().replaceAll(" ?, *", ",").split("\\s+", 3);
    String second = words.length > 1 ? words[1] : "";
    if (words[0].startsWith("nolint:")) {
      String list = words[0].equals("nolint:") ? second : words[0].substring("nolint:".length());
      return new Directive(Kind.NOLINT, names(list.split("//", -1)[0]));
    }
    return switch (words[0]) {
      case OWN -> new Directive(Kind.OWN, rules(second));
      case "nolint" -> new Directive(Kind.NOLINT, List.of());
      case "lint:ignore" -> new Directive(Kind.LINT_IGNORE, names(second));
      case "lint:file-ignore" -> new Directive(Kind.LINT_FILE_IGNORE, names(second));
      default -> null;
    };
  }

  private static List<String> names(String list) {
    return List.of(list.toLowerCase(Locale.ROOT).split(",", -1));
  }

  /** The first word lists rules, even misspelt ones, or else it begins the reason. */
  private static List<String> rules(String word) {
    List<String> known = RuleCatalog.ids();
    List<String> rules = new ArrayList<>();
    for (String name : names(word.replaceAll("[\\[\\]:]", ""))) {
      if (known.contains(name)
          || (name.contains("-") && Suggestion.within(2, name, known) != null)) {
        rules.add(name);
      }
    }
    return rules;
  }

  boolean applies(String rule) {
    if (kind == Kind.OWN && rule.equals(UnusedIgnores.RULE)) {
      // Otherwise a bare ignore would always excuse itself.
      return names.contains(rule);
    }
    return names.isEmpty()
        || names.contains(rule)
        || names.contains("noalias")
        || names.contains(kind == Kind.NOLINT ? "all" : "*");
  }
}
