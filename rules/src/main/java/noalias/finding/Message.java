package noalias.finding;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A finding's one sentence: what to do, and then the main reason. Code goes in backticks.
 *
 * @param reasons the same reason in ever fewer words, of which the first that fits is given
 */
public record Message(String action, List<String> reasons) {
  public static final int LONGEST = 160;

  private static final Pattern CODE = Pattern.compile("`([^`]*)`");

  public Message(String action, String... reasons) {
    this(action, List.of(reasons));
  }

  /** A backtick inside would end the quotation early. */
  public static String code(String code) {
    return "`" + code.replace('`', '"') + "`";
  }

  /** Long code is shortened to fit. If that is not enough, the action stands alone. */
  @Override
  public String toString() {
    String sentence = action;
    for (String reason : reasons) {
      sentence = action + ": " + reason;
      if (sentence.length() <= LONGEST) {
        return sentence;
      }
    }
    String fitted = fit(sentence);
    return fitted.length() <= LONGEST ? fitted : fit(action);
  }

  /** The longest piece of code gives way first, and none by a harsher cut than is needed. */
  private static String fit(String sentence) {
    String fitted = sentence;
    for (CodeCut cut : CodeCut.values()) {
      while (fitted.length() > LONGEST) {
        MatchResult longest = null;
        for (MatchResult span : CODE.matcher(fitted).results().toList()) {
          if (cut.shorten(span.group(1)).length() < span.group(1).length()
              && (longest == null || span.group().length() > longest.group().length())) {
            longest = span;
          }
        }
        if (longest == null) {
          break;
        }
        fitted =
            fitted.substring(0, longest.start(1))
                + cut.shorten(longest.group(1))
                + fitted.substring(longest.end(1));
      }
    }
    return fitted;
  }
}
