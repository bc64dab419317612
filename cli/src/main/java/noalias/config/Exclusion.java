package noalias.config;

import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.Objects;
import java.util.regex.PatternSyntaxException;
import noalias.command.CommandException;

/** Files to leave out, given by a glob that reads like a line of .gitignore. */
public final class Exclusion {
  private final Path base;
  private final boolean absolute;
  private final PathMatcher matcher;

  /** A glob with a slash in it is relative to {@code base}; one without matches at any depth. */
  public Exclusion(Path base, String glob) {
    String pattern = withoutEnd(withoutEnd(glob, "/..."), "/");
    if (pattern.isEmpty()) {
      throw new CommandException("the exclude pattern \"" + glob + "\" names nothing");
    }
    this.base = base;
    this.absolute = pattern.startsWith(base + "/");
    if (pattern.equals(".")) {
      pattern = "*";
    } else if (pattern.startsWith("./")) {
      pattern = pattern.substring(2);
    } else if (pattern.startsWith("/") && !absolute) {
      pattern = pattern.substring(1);
    } else if (!pattern.contains("/") && !glob.endsWith("/...")) {
      pattern = "**/" + pattern;
    }
    try {
      // To the JDK, "**/" needs at least one directory.
      matcher = base.getFileSystem().getPathMatcher("glob:" + pattern.replace("**/", "{,**/}"));
    } catch (PatternSyntaxException e) {
      throw new CommandException("bad exclude pattern \"" + glob + "\": " + e.getDescription());
    }
  }

  /** Whether it names the file, or a directory that holds it. */
  public boolean matches(Path file) {
    boolean asGiven = absolute || !Objects.equals(base.getRoot(), file.getRoot());
    for (Path path = asGiven ? file : base.relativize(file);
        path != null;
        path = path.getParent()) {
      if (matcher.matches(path)) {
        return true;
      }
    }
    return false;
  }

  private static String withoutEnd(String text, String end) {
    return text.endsWith(end) ? text.substring(0, text.length() - end.length()) : text;
  }
}
