package noalias.profile.pprof;

import java.util.Locale;

/** Sizes and shares for people to read. */
public final class Units {
  private static final String[] UNITS = {"kB", "MB", "GB", "TB", "PB", "EB"};

  private Units() {}

  /** {@code 512 B}, {@code 4.1 kB}, {@code 410 MB}. */
  public static String bytes(long bytes) {
    if (bytes < 1000) {
      return bytes + " B";
    }
    int unit = 0;
    double amount = bytes / 1000.0;
    for (; amount >= 999.5; unit++) {
      amount /= 1000;
    }
    return rounded(amount) + " " + UNITS[unit];
  }

  /** {@code 0.3%} and {@code 25%}, for the shares 0.003 and 0.25. */
  public static String percent(double share) {
    return share > 0 && share < 0.0005 ? "<0.1%" : rounded(share * 100) + "%";
  }

  private static String rounded(double amount) {
    return String.format(Locale.ROOT, amount < 9.95 ? "%.1f" : "%.0f", amount);
  }
}
