package noalias.check.snapshot;

import noalias.config.Problem;

/** How a front end follows a sweep. It is called on the thread that started the sweep. */
public interface ProgressListener {
  /** Returns whether to go on. */
  boolean advance(int started, int total);

  /** Something could not be checked; the rest goes on. */
  void failed(Problem problem);
}
