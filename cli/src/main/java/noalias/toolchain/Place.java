package noalias.toolchain;

import java.nio.file.Path;

/**
 * A physical position as the compiler prints it.
 *
 * @param file a real path
 * @param column 0 for a whole line, and for the columns that the compiler does not count
 */
record Place(Path file, int line, int column) {
  /** The compiler has eight bits for a column, and prints none once they are full. */
  private static final int COLUMN_LIMIT = 255;

  Place {
    column = column < COLUMN_LIMIT ? column : 0;
  }

  Place wholeLine() {
    return new Place(file, line, 0);
  }
}
