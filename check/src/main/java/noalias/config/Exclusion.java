package noalias.config;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import noalias.load.disk.Disk;

/** Files to leave out, given by a glob that reads like a line of .gitignore. */
final class Exclusion {
  private final Path base;
  private final boolean absolute;
  private final Glob matcher;

  /** A glob with a slash in it is relative to {@code base}; one without matches at any depth. */
  Exclusion(Path base, String glob) {
    String pattern = withoutEnd(withoutEnd(glob, "/..."), "/");
    if (pattern.isEmpty()) {
      throw new ProblemException("the exclude pattern \"" + glob + "\" names nothing");
    }
    this.base = base;
    String slashed = pattern.replace(File.separatorChar, '/');
    this.absolute = slashed.startsWith(Disk.slashed(base) + "/");
    if (absolute) {
      pattern = slashed;
    } else if (pattern.equals(".")) {
      pattern = "*";
    } else if (pattern.startsWith("./")) {
      pattern = pattern.substring(2);
    } else if (pattern.startsWith("/")) {
      pattern = pattern.substring(1);
    } else if (!pattern.contains("/") && !glob.endsWith("/...")) {
      pattern = "**/" + pattern;
    }
    try {
      matcher = new Glob(pattern);
    } catch (IllegalArgumentException e) {
      throw new ProblemException("bad exclude pattern \"" + glob + "\": " + e.getMessage());
    }
  }

  /** Whether it names the file, or a directory that holds it. */
  boolean matches(Path file) {
    boolean asGiven = absolute || !Objects.equals(base.getRoot(), file.getRoot());
    return matcher.matchesStartOf(Disk.slashed(asGiven ? file : base.relativize(file)));
  }

  private static String withoutEnd(String text, String end) {
    return text.endsWith(end) ? text.substring(0, text.length() - end.length()) : text;
  }
}
