package noalias.toolchain.measure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One benchmark, run in turn without and with a fix until a question is settled. Taking turns lets
 * a change in the machine's load hit both alike.
 */
final class PairedRuns {
  /** One run; null if it fails. */
  interface Source {
    @Nullable BenchmarkResult run() throws IOException;
  }

  private final BenchmarkResult known;
  private final Source withoutFix;
  private final Source withFix;
  private final List<BenchmarkResult> before = new ArrayList<>();
  private final List<BenchmarkResult> after = new ArrayList<>();
  private boolean failed;

  /** {@code known} has the lowest figures of earlier runs without the fix. */
  PairedRuns(BenchmarkResult known, Source withoutFix, Source withFix) {
    this.known = known;
    this.withoutFix = withoutFix;
    this.withFix = withFix;
  }

  /**
   * Whether the figure rises by more than a share of itself and by more than {@code least}. It
   * stays open if the benchmark cannot run alone.
   */
  Difference rise(ToDoubleFunction<BenchmarkResult> figure, double share, double least)
      throws IOException {
    // Most suspicions are false, and one run that is as good as any without the fix ends them.
    if (!before.isEmpty() || addPair()) {
      double best = Math.min(figure.applyAsDouble(known), lowest(before, figure));
      if (lowest(after, figure) - best <= Math.max(least, share * best)) {
        return Difference.NONE;
      }
    }
    return settle(after, before, figure, share, least);
  }

  /** The same for a fall. */
  Difference fall(ToDoubleFunction<BenchmarkResult> figure, double share, double least)
      throws IOException {
    return settle(before, after, figure, share, least);
  }

  /** The lowest figures with the fix over the lowest without, once a question is settled. */
  double ratio(ToDoubleFunction<BenchmarkResult> figure) {
    return lowest(after, figure) / lowest(before, figure);
  }

  /** How far the figure has varied without the fix. */
  double range(ToDoubleFunction<BenchmarkResult> figure) {
    return before.stream().mapToDouble(figure).max().orElse(0) - lowest(before, figure);
  }

  private Difference settle(
      List<BenchmarkResult> higher,
      List<BenchmarkResult> lower,
      ToDoubleFunction<BenchmarkResult> figure,
      double share,
      double least)
      throws IOException {
    while (true) {
      Difference difference =
          Difference.of(
              higher.stream().mapToDouble(figure).toArray(),
              lower.stream().mapToDouble(figure).toArray(),
              Math.max(least, share * lowest(before, figure)));
      if (difference != Difference.OPEN || !addPair()) {
        return difference;
      }
    }
  }

  private boolean addPair() throws IOException {
    boolean fixFirst = before.size() % 2 == 1;
    BenchmarkResult first = failed ? null : (fixFirst ? withFix : withoutFix).run();
    BenchmarkResult second = first == null ? null : (fixFirst ? withoutFix : withFix).run();
    failed = first == null || second == null;
    if (first != null && second != null) {
      before.add(fixFirst ? second : first);
      after.add(fixFirst ? first : second);
    }
    return !failed;
  }

  private static double lowest(
      List<BenchmarkResult> runs, ToDoubleFunction<BenchmarkResult> figure) {
    return runs.stream().mapToDouble(figure).min().orElse(0);
  }
}
