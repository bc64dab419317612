package noalias.query.directive;

/**
 * How much a directive covers. It is about one line: its own if it follows code, and otherwise the
 * one right below its group of comments.
 */
public enum Reach {
  /** That line alone, as in Staticcheck. */
  LINE,
  /** All that starts on that line. */
  STATEMENT,
  /**
   * As in golangci-lint: {@link #LINE} after code, {@link #STATEMENT} above code, and {@link #FILE}
   * above the package clause.
   */
  BY_PLACE,
  FILE
}
