package noalias.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import noalias.finding.Finding;
import noalias.patch.Edit;
import noalias.patch.Edits;
import noalias.patch.Fix;
import noalias.source.SourceText;

/** Applies the fixes of findings together, each in the file that it edits. */
public final class HotFixes {
  private static final class Patch {
    final SourceText text;
    final List<Edit> edits = new ArrayList<>();
    int fixes;

    Patch(SourceText text) {
      this.text = text;
    }
  }

  private final Map<Path, Patch> byFile = new TreeMap<>();

  /** Returns false, and adds nothing, if the finding has no fix or it overlaps an earlier one. */
  public boolean add(Finding finding) {
    Fix fix = finding.fix();
    if (fix == null) {
      return false;
    }
    SourceText text = fix.textOr(finding.text());
    Patch patch = byFile.computeIfAbsent(text.path(), unused -> new Patch(text));
    List<Edit> added = new ArrayList<>();
    for (Edit edit : fix.edits()) {
      boolean known = false;
      for (Edit other : patch.edits) {
        // Several fixes may need the same import.
        boolean same =
            edit.start() == other.start() && edit.replacement().equals(other.replacement());
        if (!same && edit.start() < other.end() && other.start() < edit.end()) {
          return false;
        }
        known |= same;
      }
      if (!known) {
        added.add(edit);
      }
    }
    patch.edits.addAll(added);
    patch.fixes++;
    return true;
  }

  /** Sorted by path. */
  public List<FixedFile> files() {
    List<FixedFile> files = new ArrayList<>();
    for (Patch patch : byFile.values()) {
      patch.edits.sort(
          (a, b) -> a.start() != b.start() ? a.start() - b.start() : a.end() - b.end());
      byte[] fixed = Edits.apply(patch.text.bytes(), patch.edits);
      files.add(new FixedFile(patch.text, new SourceText(patch.text.path(), fixed), patch.fixes));
    }
    return files;
  }
}
