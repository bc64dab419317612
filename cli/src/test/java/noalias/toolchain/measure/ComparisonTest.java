package noalias.toolchain.measure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  private static BenchmarkResults readings(long bytes, long allocations) {
    return new BenchmarkResults(
        Map.of(
            new BenchmarkResults.Benchmark("m", "BenchmarkAdd"),
            new BenchmarkResult(bytes, allocations)));
  }

  @Test
  void aTerminalGetsColumnsAndAPullRequestMarkdown() {
    Comparison comparison =
        new Comparison(readings(2000, 8), readings(1500, 2), List.of(), List.of());
    assertEquals(
        List.of(
            "Benchmark     B/op before  B/op after  Change  allocs/op before  allocs/op after",
            "BenchmarkAdd         2000        1500  -25.0%                 8                2"),
        comparison.columns(finding -> "").subList(0, 2));
    assertEquals(
        List.of("|---|--:|--:|--:|--:|--:|", "| `BenchmarkAdd` | 2000 | 1500 | -25.0% | 8 | 2 |"),
        comparison.markdown(finding -> "").subList(1, 3));
  }
}
