package noalias.syntax;

/** Source that is not Go, or is past a limit. The message does not repeat the position. */
public final class SyntaxException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int offset;

  public SyntaxException(int offset, String message) {
    super(message, null, false, false);
    this.offset = offset;
  }

  public int offset() {
    return offset;
  }
}
