package noalias.analysis;

import noalias.load.ChangedFileException;
import noalias.types.LimitException;

/** Says in one line what went wrong inside the tool. */
public final class Crash {
  private Crash() {}

  public static String describe(Throwable crash) {
    if (crash instanceof OutOfMemoryError) {
      return "out of memory; check fewer packages at a time, or allow more with"
          + " NOALIAS_JAVA_OPTIONS=-Xmx4g";
    } else if (crash instanceof StackOverflowError) {
      return "nested too deeply to check";
    } else if (crash instanceof ChangedFileException) {
      return String.valueOf(crash.getMessage());
    } else if (crash instanceof LimitException) {
      return "cannot check a declaration: " + crash.getMessage();
    }
    return "internal error, which is a bug in noalias: " + crash + where(crash);
  }

  /** The innermost frame of our own, since one of the JDK's says nothing of the cause. */
  private static String where(Throwable crash) {
    for (StackTraceElement frame : crash.getStackTrace()) {
      if (frame.getClassName().startsWith("noalias.")) {
        return " in " + frame.getFileName() + " line " + frame.getLineNumber();
      }
    }
    return "";
  }
}
