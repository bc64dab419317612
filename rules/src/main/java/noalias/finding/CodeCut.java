package noalias.finding;

import java.util.regex.Pattern;

/** The ways to shorten code that a message quotes, from the mildest to the harshest. */
enum CodeCut {
  /** {@code len(a.b.rows)} becomes {@code len(…rows)}, since the last name says most. */
  QUALIFIER("…?(?<![\\p{L}\\p{N}_.])[\\p{L}_][\\p{L}\\p{N}_]*\\.(?=[\\p{L}_])", "…"),

  /** {@code f(a, b)} becomes {@code f(…)}. The operand of a {@code len} is what matters in it. */
  ARGUMENTS("(?<!\\blen)([(\\[{])[^()\\[\\]{}]{4,}([)\\]}])", "$1…$2"),

  /** The last word goes, with the operator before it. */
  LAST_WORD("^(.{8,}?)[-+*/,. ]+[^-+*/,. ]{2,}$", "$1…"),

  /** Only a name that is too long by itself is cut. Less of it would not tell which is meant. */
  LAST_LETTER("^(.{12,}).{2}$", "$1…");

  private final Pattern part;
  private final String replacement;

  CodeCut(String part, String replacement) {
    this.part = Pattern.compile(part, Pattern.DOTALL);
    this.replacement = replacement;
  }

  /** Makes one cut, or returns the code as it is. */
  String shorten(String code) {
    return part.matcher(code).replaceFirst(replacement);
  }
}
