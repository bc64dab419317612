package noalias.toolchain.measure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import noalias.toolchain.measure.Trial.Decision;
import org.junit.jupiter.api.Test;

/** What is kept and dropped, on made-up figures. */
class TrialTest {
  private final Map<Benchmark, BenchmarkBaseline> baselines = new LinkedHashMap<>();
  private final Map<Benchmark, BenchmarkResult> firstRun = new LinkedHashMap<>();
  private final Map<Benchmark, BenchmarkResult> laterRuns = new HashMap<>();
  private int pairedRuns;

  private static BenchmarkResult figures(double nanos, long bytes, long allocations) {
    return new BenchmarkResult(20, nanos, bytes, allocations);
  }

  private void add(String name, BenchmarkResult before, BenchmarkResult after) {
    add(name, before, after, after);
  }

  private void add(
      String name, BenchmarkResult before, BenchmarkResult first, BenchmarkResult later) {
    Benchmark benchmark = new Benchmark("m", name, 1);
    baselines.putIfAbsent(benchmark, new BenchmarkBaseline(before, before));
    firstRun.put(benchmark, first);
    laterRuns.put(benchmark, later);
  }

  private Decision judge() throws IOException {
    Trial trial =
        new Trial(
            baselines,
            firstRun,
            (benchmark, baseline, againstOriginal) -> {
              pairedRuns++;
              return new PairedRuns(
                  baseline.current,
                  () -> baseline.current,
                  () -> Objects.requireNonNull(laterRuns.get(benchmark)));
            });
    Decision decision = trial.judge();
    if (decision.keep()) {
      trial.adopt();
    }
    return decision;
  }

  private void addGain() {
    add("Large", figures(100, 20_000, 8), figures(100, 15_000, 2));
  }

  @Test
  void aPlainGainNeedsNoMoreRuns() throws IOException {
    addGain();
    assertEquals(new Decision(true, "Large falls from 20000 to 15000 B/op"), judge());
    assertEquals(0, pairedRuns);
  }

  @Test
  void aRiseThatDoesNotRecurIsNoiseAndStaysOutOfTheTable() throws IOException {
    addGain();
    add("Small", figures(9, 14, 1), figures(9, 17, 1), figures(9, 14, 1));
    add("Lucky", figures(9, 17, 1), figures(9, 14, 1));
    assertEquals(true, judge().keep());
    Comparison comparison = new Comparison(baselines, List.of(), List.of(), true);
    assertEquals(
        List.of(
            "Benchmark  B/op before  B/op after  Change  allocs/op before  allocs/op after",
            "Large            20000       15000  -25.0%                 8                2",
            "",
            "2 other benchmarks did not change."),
        comparison.columns(finding -> "").subList(0, 4));
    assertEquals(
        List.of("|---|--:|--:|--:|--:|--:|", "| `Large` | 20000 | 15000 | -25.0% | 8 | 2 |"),
        comparison.markdown(finding -> "").subList(1, 3));
  }

  @Test
  void aRiseThatRecursDropsTheFix() throws IOException {
    addGain();
    add("Small", figures(9, 14, 1), figures(9, 17, 1));
    assertEquals(new Decision(false, "Small rises from 14 to 17 B/op"), judge());
  }

  @Test
  void aFallThatDoesNotRecurIsNoGain() throws IOException {
    add("Small", figures(9, 17, 1), figures(9, 14, 1), figures(9, 17, 1));
    assertEquals(false, judge().keep());
  }

  @Test
  void aTenthOfTheAllocationsIsWorthAHundredthOfTheBytesOnce() throws IOException {
    BenchmarkResult before = figures(100, 10_000, 100);
    add("B", before, figures(100, 10_000, 91));
    assertEquals(false, judge().keep());
    add("B", before, figures(100, 10_101, 50));
    assertEquals(false, judge().keep());
    add("B", before, figures(100, 10_100, 90));
    assertEquals(new Decision(true, "B falls from 100 to 90 allocs/op"), judge());
    add("B", before, figures(100, 10_150, 40));
    assertEquals(false, judge().keep());
  }

  @Test
  void onlyASlowdownThatRecursDropsTheFix() throws IOException {
    BenchmarkResult before = figures(100, 20_000, 8);
    add("B", before, figures(150, 15_000, 2));
    assertEquals(new Decision(false, "B takes 50% longer"), judge());
    add("B", before, figures(300, 15_000, 2), figures(105, 15_000, 2));
    assertEquals(true, judge().keep());
  }
}
