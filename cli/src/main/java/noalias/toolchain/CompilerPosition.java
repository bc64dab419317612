package noalias.toolchain;

import java.nio.file.Path;
import noalias.load.disk.Disk;
import noalias.source.SourceText;

/**
 * A physical position as the compiler prints it.
 *
 * @param file a real path
 * @param column 0 for a whole line, and for the columns that the compiler does not count
 */
record CompilerPosition(Path file, int line, int column) {
  /** The compiler has eight bits for a column, and prints none once they are full. */
  private static final int COLUMN_LIMIT = 255;

  CompilerPosition {
    column = column < COLUMN_LIMIT ? column : 0;
  }

  static CompilerPosition of(SourceText text, int offset) {
    return new CompilerPosition(real(text.path()), text.line(offset), text.column(offset));
  }

  /** One name for a file, however the compiler or the user reached it. */
  static Path real(Path path) {
    return Disk.realOrSame(path).normalize();
  }

  CompilerPosition wholeLine() {
    return new CompilerPosition(file, line, 0);
  }
}
