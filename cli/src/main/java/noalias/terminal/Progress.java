package noalias.terminal;

import noalias.terminal.Style.Ink;

/** One line on a terminal's stderr, which appears only once a run has taken a while. */
public final class Progress implements AutoCloseable {
  private static final long QUIET_NANOS = 1_000_000_000;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final int BAR = 24;
  private static final int NARROW = 60;

  private final Output err;
  private final boolean wanted;
  private long due = System.nanoTime() + QUIET_NANOS;
  private int drawn;

  public Progress(Output err, boolean wanted) {
    this.err = err;
    this.wanted = wanted && err.isTerminal();
  }

  public void update(int done, int total) {
    if (!wanted || System.nanoTime() - due < 0) {
      return;
    }
    due = System.nanoTime() + REDRAW_NANOS;
    int filled = (int) ((long) BAR * done / total);
    String bar = " [" + "=".repeat(filled) + " ".repeat(BAR - filled) + "]";
    // A line that wrapped could not be drawn over.
    String rest = (err.width() < NARROW ? "" : bar) + " " + done + "/" + total + " files";
    err.flash("\r" + err.style().paint(Ink.NOTE, "Checking") + rest);
    drawn = "Checking".length() + rest.length();
  }

  @Override
  public void close() {
    if (drawn > 0) {
      err.flash("\r" + " ".repeat(drawn) + "\r");
    }
  }
}
