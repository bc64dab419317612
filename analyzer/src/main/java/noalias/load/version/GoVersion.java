package noalias.load.version;

import org.jspecify.annotations.Nullable;

/** A release of Go 1, or a language version, whose patch is 0. */
public record GoVersion(int minor, int patch) {
  /** The first and the last release whose compiler is mirrored. */
  public static final GoVersion OLDEST_MIRRORED = new GoVersion(26, 0);

  public static final GoVersion NEWEST_MIRRORED = new GoVersion(28, 0);

  private static final int MAX_DIGITS = 6;

  /** Reads {@code 1.26}, {@code go1.26.3} or {@code go1.27rc1}; null if it is no such thing. */
  public static @Nullable GoVersion parse(String text) {
    int start = text.startsWith("go") ? 2 : 0;
    if (!text.startsWith("1.", start)) {
      return null;
    }
    int minorEnd = digitsEnd(text, start + 2);
    if (minorEnd < 0) {
      return null;
    }
    int minor = Integer.parseInt(text, start + 2, minorEnd, 10);
    if (!text.startsWith(".", minorEnd)) {
      return new GoVersion(minor, 0);
    }
    int patchEnd = digitsEnd(text, minorEnd + 1);
    return patchEnd < 0
        ? null
        : new GoVersion(minor, Integer.parseInt(text, minorEnd + 1, patchEnd, 10));
  }

  public boolean atLeast(int minor) {
    return this.minor >= minor;
  }

  public boolean isAfter(GoVersion other) {
    return minor != other.minor ? minor > other.minor : patch > other.patch;
  }

  public GoVersion language() {
    return patch == 0 ? this : new GoVersion(minor, 0);
  }

  @Override
  public String toString() {
    return patch == 0 ? "go1." + minor : "go1." + minor + "." + patch;
  }

  private static int digitsEnd(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
      end++;
    }
    return end == start || end - start > MAX_DIGITS ? -1 : end;
  }

  /** Whether this language version has the builtins min and max, and package slices. */
  public boolean hasMaxAndSlices() {
    return atLeast(21);
  }
}
