package noalias.check;

import java.nio.file.Path;
import java.util.BitSet;
import noalias.source.SourceText;

/** The code that is new since some revision. */
public interface NewCode {
  /** Whether the file, as saved, has a new line. */
  boolean touches(Path file);

  /** The new lines of a text, which may be an editor's buffer or have fixes applied. */
  BitSet newLines(SourceText text);
}
