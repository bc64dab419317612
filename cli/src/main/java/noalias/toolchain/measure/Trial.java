package noalias.toolchain.measure;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Judges one fix by its benchmarks. One run of them all only raises suspicions, and paired runs of
 * a single benchmark settle each.
 */
final class Trial {
  /** A benchmark is clearly slower only beyond this share, and beyond its own noise. */
  private static final double SLOWER = 0.1;

  /** What it takes for a benchmark that allocates as before to be timed again. */
  private static final double MUCH_SLOWER = 0.5;

  /** Of the suspects for a gain or for lost time, so many are run again, the likeliest first. */
  private static final int MOST_SUSPECTS = 3;

  /** Makes the paired runs of a benchmark: with the fix, and with those kept before it or none. */
  interface Pairing {
    PairedRuns of(Benchmark benchmark, BenchmarkBaseline baseline, boolean againstOriginal);
  }

  /** Whether to keep the fix, and a sentence that says why. */
  record Decision(boolean keep, String reason) {}

  private final Map<Benchmark, BenchmarkBaseline> baselines;
  private final Map<Benchmark, BenchmarkResult> results;
  private final Pairing pairing;
  private final Map<Benchmark, PairedRuns> paired = new HashMap<>();

  /** Those whose change turned out to be noise. */
  private final Set<Benchmark> unchanged = new HashSet<>();

  private @Nullable Benchmark gained;

  /** Each of the results has a baseline. */
  Trial(
      Map<Benchmark, BenchmarkBaseline> baselines,
      Map<Benchmark, BenchmarkResult> results,
      Pairing pairing) {
    this.baselines = baselines;
    this.results = results;
    this.pairing = pairing;
  }

  /** To choose between the fixes for one finding: the sum of the changes in B/op. */
  double byteChange() {
    return results.keySet().stream()
        .mapToDouble(each -> baseline(each).byteChange(result(each)))
        .sum();
  }

  Decision judge() throws IOException {
    gained = gain();
    if (gained == null) {
      return new Decision(false, "B/op does not fall, nor allocs/op by a tenth");
    }
    Benchmark risen = rise();
    if (risen != null) {
      return new Decision(false, describeBytes(risen, "rises"));
    }
    Benchmark slower = slowdown();
    if (slower != null) {
      long percent = Math.round(100 * (paired(slower).ratio(BenchmarkResult::nanos) - 1));
      return new Decision(false, slower.name() + " takes " + percent + "% longer");
    }
    BenchmarkResult before = baseline(gained).current;
    return new Decision(
        true,
        baseline(gained).bytesFall(result(gained))
            ? describeBytes(gained, "falls")
            : describe(gained, "falls", before.allocations(), result(gained).allocations())
                + " allocs/op");
  }

  /** Makes these figures the ones that the next fix is held to, where they really differ. */
  void adopt() {
    results.forEach(
        (benchmark, result) -> {
          BenchmarkBaseline baseline = baseline(benchmark);
          if (benchmark.equals(gained)
              || (baseline.changes(result) && !unchanged.contains(benchmark))) {
            baseline.current = result;
          }
        });
  }

  private @Nullable Benchmark gain() throws IOException {
    BiPredicate<BenchmarkBaseline, BenchmarkResult> seems =
        (baseline, result) -> baseline.bytesFall(result) || baseline.allocationsFall(result);
    List<Benchmark> plain =
        suspects(BenchmarkBaseline::plainlyGains, (old, result) -> -old.byteChange(result));
    if (!plain.isEmpty()) {
      return plain.get(0);
    }
    for (Benchmark each : first(suspects(seems, BenchmarkBaseline::likelyGain))) {
      Difference fall =
          baseline(each).allocationsFall(result(each))
              ? paired(each).fall(BenchmarkResult::allocations, 0, 0.5)
              : paired(each).fall(BenchmarkResult::bytes, BenchmarkBaseline.LEAST_CHANGE, 1);
      if (fall == Difference.CLEAR
          || (fall == Difference.OPEN && baseline(each).changes(result(each)))) {
        return each;
      }
      wasNoise(each, paired(each));
    }
    return null;
  }

  private @Nullable Benchmark rise() throws IOException {
    BiPredicate<BenchmarkBaseline, BenchmarkResult> seems =
        (baseline, result) -> baseline.mayRise(result) && !baseline.allocationsFall(result);
    for (Benchmark each : suspects(seems, BenchmarkBaseline::byteChange)) {
      // Against the original, rises that are each too small to see cannot add up.
      BenchmarkBaseline baseline = baseline(each);
      PairedRuns runs = pairing.of(each, baseline, baseline.current.equals(baseline.original));
      if (runs.rise(BenchmarkResult::bytes, BenchmarkBaseline.LEAST_CHANGE, 1) != Difference.NONE) {
        return each;
      }
      wasNoise(each, runs);
    }
    return null;
  }

  private @Nullable Benchmark slowdown() throws IOException {
    BiPredicate<BenchmarkBaseline, BenchmarkResult> seems =
        (old, result) -> old.timeChange(result) > (old.changes(result) ? SLOWER : MUCH_SLOWER);
    // On a loaded machine many seem slower, and those that the fix is seen to touch come first.
    ToDoubleBiFunction<BenchmarkBaseline, BenchmarkResult> likelihood =
        (old, result) -> old.timeChange(result) * (old.changes(result) ? 10 : 1);
    for (Benchmark each : first(suspects(seems, likelihood))) {
      if (paired(each).rise(BenchmarkResult::nanos, SLOWER, 0) == Difference.CLEAR) {
        return each;
      }
    }
    return null;
  }

  private void wasNoise(Benchmark benchmark, PairedRuns runs) {
    unchanged.add(benchmark);
    baseline(benchmark).varies(runs.range(BenchmarkResult::bytes));
  }

  private List<Benchmark> suspects(
      BiPredicate<BenchmarkBaseline, BenchmarkResult> test,
      ToDoubleBiFunction<BenchmarkBaseline, BenchmarkResult> weight) {
    return results.keySet().stream()
        .filter(each -> test.test(baseline(each), result(each)))
        .sorted(
            Comparator.comparingDouble(each -> -weight.applyAsDouble(baseline(each), result(each))))
        .toList();
  }

  private static List<Benchmark> first(List<Benchmark> suspects) {
    return suspects.subList(0, Math.min(MOST_SUSPECTS, suspects.size()));
  }

  private String describeBytes(Benchmark benchmark, String verb) {
    return describe(benchmark, verb, baseline(benchmark).current.bytes(), result(benchmark).bytes())
        + " B/op";
  }

  private static String describe(Benchmark benchmark, String verb, long before, long after) {
    return benchmark.name() + " " + verb + " from " + before + " to " + after;
  }

  private PairedRuns paired(Benchmark benchmark) {
    return paired.computeIfAbsent(benchmark, each -> pairing.of(each, baseline(each), false));
  }

  private BenchmarkBaseline baseline(Benchmark benchmark) {
    return Objects.requireNonNull(baselines.get(benchmark));
  }

  private BenchmarkResult result(Benchmark benchmark) {
    return Objects.requireNonNull(results.get(benchmark));
  }
}
