package noalias.remedy;

import noalias.hot.Hotspots;
import noalias.hot.Portion;

/** Chooses the remedy for a slice. */
public final class Remedies {
  private Remedies() {}

  /** {@code worst} is a portion of the append that wastes most on its slice. */
  public static Remedy of(Portion worst, Hotspots hotspots, double worthwhile) {
    return Remedy.none("size or reuse the slice");
  }
}
