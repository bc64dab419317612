package noalias.git;

import static noalias.git.Repository.real;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import noalias.check.NewCode;
import noalias.source.SourceText;

/** The lines of one work tree that are new since a revision. */
final class Changes implements NewCode {
  static final Changes NONE = new Changes(false);
  static final Changes ALL = new Changes(true);

  private final Map<Path, BitSet> linesByFile = new HashMap<>();
  private final Set<Path> untracked = new HashSet<>();
  private final boolean all;

  private Changes(boolean all) {
    this.all = all;
  }

  /** {@code git} runs at the root of the work tree. */
  static Changes since(String revision, Git git) {
    // Each flag overrides something that the user's configuration could change.
    String diff =
        git.run(
            "diff",
            "--unified=0",
            "--inter-hunk-context=0",
            "--find-renames",
            "--ignore-cr-at-eol",
            "--text",
            "--ignore-submodules",
            "--no-color",
            "--no-ext-diff",
            "--no-textconv",
            "--src-prefix=a/",
            "--dst-prefix=b/",
            revision,
            "--",
            "*.go");
    return of(
        git.directory(),
        diff,
        git.run("ls-files", "-z", "--others", "--exclude-standard", "--", "*.go"));
  }

  static Changes of(Path root, String diff, String untrackedNames) {
    Changes changes = new Changes(false);
    BitSet lines = new BitSet();
    boolean inHeader = false;
    for (String line : diff.split("\n", -1)) {
      if (line.startsWith("diff --git ")) {
        inHeader = true;
      } else if (inHeader && line.startsWith("+++ ")) {
        inHeader = false;
        lines = new BitSet();
        // A tab follows a name that has a space.
        String name = QuotedPath.unquote(line.substring(4).replace("\t", ""));
        changes.linesByFile.put(root.resolve(name.substring("b/".length())), lines);
      } else if (line.startsWith("@@ ")) {
        int plus = line.indexOf('+');
        String[] range = line.substring(plus + 1, line.indexOf(' ', plus)).split(",", -1);
        int first = Integer.parseInt(range[0]);
        lines.set(first, first + (range.length == 1 ? 1 : Integer.parseInt(range[1])));
      }
    }
    for (String name : untrackedNames.split("\0", -1)) {
      changes.untracked.add(root.resolve(name));
    }
    return changes;
  }

  @Override
  public boolean touches(Path file) {
    Path real = real(file);
    return all || untracked.contains(real) || linesByFile.containsKey(real);
  }

  @Override
  public BitSet newLines(SourceText text) {
    Path file = real(text.path());
    byte[] saved;
    try {
      saved = all || untracked.contains(file) ? new byte[0] : Files.readAllBytes(file);
    } catch (IOException notSavedYet) {
      saved = new byte[0];
    }
    BitSet lines = linesByFile.getOrDefault(file, new BitSet());
    return Arrays.equals(saved, text.bytes()) ? lines : Lines.carry(lines, saved, text.bytes());
  }
}
