package noalias.check.suppress;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import noalias.finding.Finding;
import noalias.finding.Peer;
import noalias.query.directive.LineComment;
import noalias.query.directive.Reach;
import noalias.rules.Rules;
import noalias.site.Cause;
import org.jspecify.annotations.Nullable;

/**
 * What one comment asks for.
 *
 * @param names the rules or linters that it lists; empty for all
 */
record Ignore(Kind kind, List<String> names) {
  static final String PREFIX = "noalias:";
  static final String OWN = PREFIX + "ignore";

  enum Kind {
    /** {@code //noalias:ignore [rule] reason}. */
    OWN(Reach.BY_PLACE),
    /** golangci-lint's {@code //nolint[:linters]}. */
    NOLINT(Reach.BY_PLACE),
    /** Staticcheck's {@code //lint:ignore checks reason}. */
    LINT_IGNORE(Reach.LINE),
    LINT_FILE_IGNORE(Reach.FILE);

    final Reach reach;

    Kind(Reach reach) {
      this.reach = reach;
    }
  }

  /** Ours may follow another comment, if that is a directive or stands after code. */
  static List<Ignore> in(LineComment comment) {
    String words = comment.words();
    Ignore first = parse(words);
    int own = words.indexOf("//" + OWN);
    Ignore second =
        own >= 0 && (first != null || comment.followsCode())
            ? parse(words.substring(own + 2))
            : null;
    return Stream.of(first, second).filter(Objects::nonNull).toList();
  }

  /** {@code text} is what follows the slashes. */
  private static @Nullable Ignore parse(String text) {
    if (!text.contains("lint") && !text.contains(OWN)) {
      return null;
    }
    // A list may have spaces around its commas.
    String[] words = text.strip().replaceAll(" ?, *", ",").split("\\s+", 3);
    String second = words.length > 1 ? words[1] : "";
    if (words[0].startsWith("nolint:")) {
      String list = words[0].equals("nolint:") ? second : words[0].substring("nolint:".length());
      return new Ignore(Kind.NOLINT, names(list.split("//", -1)[0]));
    }
    return switch (words[0]) {
      case OWN -> new Ignore(Kind.OWN, rules(second));
      case "nolint" -> new Ignore(Kind.NOLINT, List.of());
      case "lint:ignore" -> new Ignore(Kind.LINT_IGNORE, names(second));
      case "lint:file-ignore" -> new Ignore(Kind.LINT_FILE_IGNORE, names(second));
      default -> null;
    };
  }

  private static List<String> names(String list) {
    return List.of(list.toLowerCase(Locale.ROOT).split(",", -1));
  }

  /** The first word lists rules, even misspelt ones, or else it begins the reason. */
  private static List<String> rules(String word) {
    return names(word.replaceAll("[\\[\\]:]", "")).stream()
        .filter(RuleWords::isMeantAsRule)
        .toList();
  }

  /** Whether it also counts where the slice is declared, which is where prealloc reports. */
  boolean countsAtDeclaration(Finding finding) {
    return kind == Kind.OWN || finding.peer() == Peer.PREALLOC;
  }

  /** A slice has one finding, so to name any cause of its append is to name that finding. */
  boolean applies(Finding finding) {
    for (Cause cause : finding.causes()) {
      if (names.contains(cause.kind().id())) {
        return true;
      }
    }
    String rule = finding.rule().id();
    if (kind == Kind.OWN && finding.rule().equals(Rules.UNUSED_IGNORE)) {
      // Otherwise a bare ignore would always excuse itself.
      return names.contains(rule);
    }
    Peer peer = finding.peer();
    return names.isEmpty()
        || (kind == Kind.NOLINT
            && peer != null
            && names.contains(peer.name().toLowerCase(Locale.ROOT)))
        || names.contains(rule)
        || names.contains("noalias")
        || names.contains(kind == Kind.NOLINT ? "all" : "*");
  }
}
