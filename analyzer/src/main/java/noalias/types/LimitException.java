package noalias.types;

/** A declaration that is past one of the stated limits. The message says which. */
public final class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public LimitException(String message) {
    super(message, null, false, false);
  }
}
