package noalias.git;

import com.github.difflib.UnifiedDiffUtils;
import java.util.ArrayList;
import java.util.List;

/** Writes a change to one file as {@code git diff} would. */
public final class GitPatch {
  private static final int CONTEXT = 3;

  private GitPatch() {}

  /** The patch's lines, without the LF. {@code name} is relative to the repository's root. */
  public static List<String> lines(String name, byte[] before, byte[] after) {
    String old = QuotedPath.quote("a/" + name);
    String fixed = QuotedPath.quote("b/" + name);
    String endOfName = name.contains(" ") ? "\t" : "";
    List<String> patch = new ArrayList<>();
    patch.add("diff --git " + old + " " + fixed);
    patch.add("--- " + old + endOfName);
    patch.add("+++ " + fixed + endOfName);

    List<String> oldLines = Lines.split(before);
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            old, fixed, oldLines, LineDiff.of(oldLines, Lines.split(after)), CONTEXT);
    for (String line : diff.subList(Math.min(2, diff.size()), diff.size())) {
      if (line.endsWith("\n")) {
        patch.add(line.substring(0, line.length() - 1));
      } else {
        patch.add(line);
        if (!line.startsWith("@@")) {
          patch.add("\\ No newline at end of file");
        }
      }
    }
    return patch;
  }
}
