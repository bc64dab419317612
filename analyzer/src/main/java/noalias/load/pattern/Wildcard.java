package noalias.load.pattern;

import noalias.load.module.ImportPaths;

/** A pattern in which {@code ...} stands for any text that has no vendor directory in it. */
public final class Wildcard {
  private static final String DOTS = "...";
  private static final String VENDOR = "/vendor/";

  /** Stands in for a vendor element, which only the same element of the pattern can match. */
  private static final String BARRIER = "/\0/";

  private final String prefix;
  private final String pattern;
  private final String bare;

  public Wildcard(String pattern) {
    this.prefix = pattern.substring(0, pattern.indexOf(DOTS));
    this.pattern = withBarriers(pattern);
    // net/... also matches net itself.
    this.bare =
        withBarriers(
            pattern.endsWith("/...") ? pattern.substring(0, pattern.length() - 4) : pattern);
  }

  boolean matches(String name) {
    String subject = withBarriers(name);
    return matches(pattern, subject) || matches(bare, subject);
  }

  /** Whether the name, or anything below it, could match. */
  public boolean canMatchBelow(String name) {
    return name.isEmpty() || name.startsWith(prefix) || ImportPaths.isWithin(prefix, name);
  }

  private static String withBarriers(String name) {
    String marked = "/" + name;
    while (marked.contains(VENDOR)) {
      marked = marked.replace(VENDOR, BARRIER);
    }
    return marked;
  }

  /** Matches left to right, and on a mismatch lets the last wildcard take one more character. */
  private static boolean matches(String pattern, String name) {
    int inPattern = 0;
    int inName = 0;
    int afterDots = -1;
    int taken = 0;
    while (inName < name.length()) {
      if (pattern.startsWith(DOTS, inPattern)) {
        inPattern += DOTS.length();
        afterDots = inPattern;
        taken = inName;
      } else if (inPattern < pattern.length() && pattern.charAt(inPattern) == name.charAt(inName)) {
        inPattern++;
        inName++;
      } else if (afterDots >= 0 && name.charAt(taken) != '\0') {
        inPattern = afterDots;
        inName = ++taken;
      } else {
        return false;
      }
    }
    while (pattern.startsWith(DOTS, inPattern)) {
      inPattern += DOTS.length();
    }
    return inPattern == pattern.length();
  }
}
