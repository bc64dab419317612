package noalias.load.header;

import java.text.ParseException;
import java.util.function.Predicate;
import noalias.load.disk.TextLists;
import noalias.load.version.GoVersion;

/**
 * The value of a build constraint, computed while it is parsed.
 *
 * @param holds whether the build's tags satisfy it
 * @param minimum the least minor version of Go that can satisfy it, or -1 if any can
 */
record Constraint(boolean holds, int minimum) {
  private static final int MAX_DEPTH = 1000;

  /** Reads what follows {@code //go:build}. */
  static Constraint evaluate(String expression, Predicate<String> hasTag) throws ParseException {
    Parser parser = new Parser(expression, hasTag);
    Constraint value = parser.disjunction(false, 0);
    if (parser.position < expression.length()) {
      throw parser.unexpected();
    }
    return value;
  }

  /** Reads what follows the old {@code // +build}: a space means or, and a comma means and. */
  static boolean holdsOldStyle(String options, Predicate<String> hasTag) {
    for (String option : TextLists.split(options, " \t\r\f")) {
      boolean all = true;
      for (String term : option.split(",", -1)) {
        boolean negated = term.startsWith("!");
        all &=
            !term.equals("!")
                && !term.startsWith("!!")
                && hasTag.test(negated ? term.substring(1) : term) != negated;
      }
      if (all) {
        return true;
      }
    }
    return false;
  }

  private Constraint and(Constraint other) {
    return new Constraint(holds && other.holds, Math.max(minimum, other.minimum));
  }

  private Constraint or(Constraint other) {
    return new Constraint(holds || other.holds, Math.min(minimum, other.minimum));
  }

  /** Negations are pushed down to the tags, since only a plain tag implies a version. */
  private static final class Parser {
    private final String text;
    private final Predicate<String> hasTag;
    private int position;

    Parser(String text, Predicate<String> hasTag) {
      this.text = text;
      this.hasTag = hasTag;
    }

    Constraint disjunction(boolean negated, int depth) throws ParseException {
      Constraint value = conjunction(negated, depth);
      while (accept("||")) {
        Constraint next = conjunction(negated, depth);
        value = negated ? value.and(next) : value.or(next);
      }
      return value;
    }

    private Constraint conjunction(boolean negated, int depth) throws ParseException {
      Constraint value = operand(negated, depth);
      while (accept("&&")) {
        Constraint next = operand(negated, depth);
        value = negated ? value.or(next) : value.and(next);
      }
      return value;
    }

    private Constraint operand(boolean outerNegated, int depth) throws ParseException {
      boolean negated = accept("!") != outerNegated;
      if (!accept("(")) {
        return tag(negated);
      }
      if (depth == MAX_DEPTH) {
        throw new ParseException("nested more than " + MAX_DEPTH + " deep", position);
      }
      Constraint value = disjunction(negated, depth + 1);
      if (!accept(")")) {
        throw unexpected();
      }
      return value;
    }

    private Constraint tag(boolean negated) throws ParseException {
      int start = position;
      while (position < text.length() && isTagCharacter(text.codePointAt(position))) {
        position += Character.charCount(text.codePointAt(position));
      }
      if (position == start) {
        throw unexpected();
      }
      String tag = text.substring(start, position);
      GoVersion version = negated ? null : GoVersion.parse(tag);
      boolean isRelease = version != null && tag.equals("go1." + version.minor());
      return new Constraint(
          hasTag.test(tag) != negated, version != null && isRelease ? version.minor() : -1);
    }

    private boolean accept(String token) {
      while (text.startsWith(" ", position) || text.startsWith("\t", position)) {
        position++;
      }
      boolean found = text.startsWith(token, position);
      position += found ? token.length() : 0;
      return found;
    }

    ParseException unexpected() {
      String what =
          position == text.length()
              ? "end of expression"
              : "\"" + Character.toString(text.codePointAt(position)) + "\"";
      return new ParseException("unexpected " + what, position);
    }

    private static boolean isTagCharacter(int c) {
      return Character.isLetterOrDigit(c) || c == '_' || c == '.';
    }
  }
}
