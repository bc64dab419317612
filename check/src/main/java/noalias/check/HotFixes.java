package noalias.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import noalias.finding.Finding;
import noalias.fix.Edits;
import noalias.fix.Fix;
import noalias.fix.Patch;
import noalias.source.SourceText;

/** Applies the fixes of findings together, each in the file that it edits. */
public final class HotFixes {
  private static final class Target {
    final SourceText text;
    final Patch patch = new Patch();
    int fixes;

    Target(SourceText text) {
      this.text = text;
    }
  }

  private final Map<Path, Target> byFile = new TreeMap<>();

  /** Returns false, and adds nothing, if the finding has no fix or it touches an earlier one. */
  public boolean add(Finding finding) {
    Fix fix = finding.fix();
    return fix != null && add(finding, fix);
  }

  /** The same for one of the alternatives of its fix. */
  public boolean add(Finding finding, Fix fix) {
    SourceText text = fix.textOr(finding.text());
    Target target = byFile.computeIfAbsent(text.path(), unused -> new Target(text));
    boolean added = target.patch.add(fix);
    target.fixes += added ? 1 : 0;
    return added;
  }

  /** Sorted by path. */
  public List<FixedFile> files() {
    List<FixedFile> files = new ArrayList<>();
    for (Target target : byFile.values()) {
      byte[] fixed = Edits.apply(target.text.bytes(), target.patch.edits());
      files.add(
          new FixedFile(target.text, new SourceText(target.text.path(), fixed), target.fixes));
    }
    return files;
  }
}
