package noalias.fix.rewrite;

/** The cells of gofmt's columns, which it measures in code points. */
final class ColumnWidths {
  private ColumnWidths() {}

  static int width(String cell) {
    return cell.codePointCount(0, cell.length());
  }

  /** The spaces between a cell and the next column. */
  static String padding(String cell, int columnWidth) {
    return " ".repeat(columnWidth - width(cell) + 1);
  }
}
