package noalias.problem;

/** Says in one line what went wrong inside the tool. */
public final class Crash {
  private Crash() {}

  public static String describe(Throwable crash) {
    if (crash instanceof OutOfMemoryError) {
      return "out of memory; check fewer packages at a time, or allow more with"
          + " NOALIAS_JAVA_OPTIONS=-Xmx4g";
    } else if (crash instanceof StackOverflowError) {
      return "nested too deeply to check";
    }
    StackTraceElement[] frames = crash.getStackTrace();
    String where = frames.length == 0 ? "" : " in " + frames[0];
    return "internal error, which is a bug in noalias: " + crash + where;
  }
}
