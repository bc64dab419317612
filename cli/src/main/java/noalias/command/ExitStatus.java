package noalias.command;

/** The exit statuses of every command. */
public final class ExitStatus {
  public static final int OK = 0;

  /** A warning, a disagreement, or a toolchain that does not free. */
  public static final int FOUND = 1;

  /** Something could not be checked. */
  public static final int ERROR = 2;

  private ExitStatus() {}
}
