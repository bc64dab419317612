package noalias.finding;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A finding's one sentence: what to do, and then the main reason. Code goes in backticks. */
public record Message(String action, String reason) {
  public static final int LONGEST = 160;

  /** Less of a name would not tell which one is meant. */
  private static final int SHORTEST_CODE = 12;

  private static final Pattern CODE = Pattern.compile("`([^`]*)`");

  /** A backtick inside would end the quotation early. */
  public static String code(String code) {
    return "`" + code.replace('`', '"') + "`";
  }

  /** Long code is shortened to fit. If that is not enough, the action stands alone. */
  @Override
  public String toString() {
    String whole = fit(action + ": " + reason);
    return whole.length() <= LONGEST ? whole : fit(action);
  }

  private static String fit(String sentence) {
    String fitted = sentence;
    for (int most = LONGEST; fitted.length() > LONGEST && most >= SHORTEST_CODE; most--) {
      int width = most;
      fitted =
          CODE.matcher(sentence)
              .replaceAll(span -> Matcher.quoteReplacement(code(shortened(span.group(1), width))));
    }
    return fitted;
  }

  /** The middle goes, since the end of a selector says most. */
  private static String shortened(String code, int width) {
    if (code.codePointCount(0, code.length()) <= width) {
      return code;
    }
    int head = width / 3;
    return code.substring(0, code.offsetByCodePoints(0, head))
        + "…"
        + code.substring(code.offsetByCodePoints(code.length(), head + 1 - width));
  }
}
