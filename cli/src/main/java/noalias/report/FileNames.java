package noalias.report;

import java.nio.file.Path;
import java.util.Objects;
import noalias.load.disk.Disk;
import noalias.source.SourceText;
import noalias.terminal.Printable;

/** Names files relative to one directory, with forward slashes on every system. */
public record FileNames(Path base) {
  public String of(Path file) {
    // Windows has no relative path from one drive to another.
    Path shown = Objects.equals(file.getRoot(), base.getRoot()) ? base.relativize(file) : file;
    return Disk.slashed(shown);
  }

  /** {@code file:line:column}, fit for a terminal. */
  public String position(SourceText text, int offset) {
    return Printable.of(of(text.path())) + ":" + text.line(offset) + ":" + text.column(offset);
  }
}
