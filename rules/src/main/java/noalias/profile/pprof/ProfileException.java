package noalias.profile.pprof;

/**
 * A profile that cannot be used. The message gives the cause, and leaves the file to the caller.
 */
public final class ProfileException extends Exception {
  private static final long serialVersionUID = 1;

  ProfileException(String cause) {
    super(cause);
  }

  /** For a file of the wrong kind. */
  static ProfileException withAdvice(String cause) {
    return new ProfileException(
        cause + "; record one with `go test -memprofile` or /debug/pprof/allocs");
  }
}
