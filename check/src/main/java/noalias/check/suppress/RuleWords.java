package noalias.check.suppress;

import java.util.List;
import noalias.config.RuleCatalog;
import noalias.config.Suggestion;

/** Tells the rules that an ignore names from the first word of its reason. */
final class RuleWords {
  private RuleWords() {}

  /** Whether a word in lower case is a rule, or was meant to be one. */
  static boolean isMeantAsRule(String word) {
    String letters = lettersOf(word);
    for (String id : RuleCatalog.ids()) {
      String rule = lettersOf(id);
      int slips = letters.length() < word.length() ? 2 : 1;
      if (id.equals(word)
          || (Suggestion.within(slips, letters, List.of(rule)) != null && !inflects(word, id))) {
        return true;
      }
    }
    return false;
  }

  /** A reason may well begin with "closures" or "aliases". */
  private static boolean inflects(String word, String id) {
    return word.length() >= id.length()
        && !id.contains("-")
        && word.startsWith(id.substring(0, id.length() - 1));
  }

  private static String lettersOf(String word) {
    return word.replace("-", "").replace("_", "");
  }
}
