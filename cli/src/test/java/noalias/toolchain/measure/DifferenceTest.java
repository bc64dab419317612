package noalias.toolchain.measure;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Paired runs on a simulated machine whose load drifts and spikes. */
class DifferenceTest {
  private static final int ROUNDS = 2000;

  private final Random random = new Random(1);
  private double load;
  private int runs;

  private BenchmarkResult timed(double nanos, double jitter) {
    runs++;
    load = Math.max(1, Math.min(4, load * (1 + jitter * random.nextGaussian() / 2)));
    double spike = random.nextInt(10) == 0 ? 1 + 5 * jitter : 1;
    return new BenchmarkResult(
        100, nanos * load * spike * (1 + jitter * random.nextDouble()), 0, 0);
  }

  private int timesSlower(double factor, double jitter) throws IOException {
    int slower = 0;
    for (int round = 0; round < ROUNDS; round++) {
      load = 1 + 3 * random.nextDouble();
      PairedRuns paired =
          new PairedRuns(
              timed(100, jitter), () -> timed(100, jitter), () -> timed(100 * factor, jitter));
      slower += paired.rise(BenchmarkResult::nanos, 0.1, 0) == Difference.CLEAR ? 1 : 0;
    }
    return slower;
  }

  @Test
  void loadIsAlmostNeverTakenForASlowdown() throws IOException {
    int slower = timesSlower(1, 0.3);
    assertTrue(slower <= ROUNDS / 200, () -> slower + " false alarms");
  }

  @Test
  void aLargeSlowdownShowsThroughLoad() throws IOException {
    int slower = timesSlower(3, 0.3);
    assertTrue(slower >= ROUNDS * 0.85, () -> slower + " seen");
  }

  @Test
  void aQuietMachineNeedsThreePairsForASlowdownAndOneForNone() throws IOException {
    assertEquals(ROUNDS, timesSlower(1.2, 0));
    assertEquals(0, timesSlower(1.05, 0));
    assertEquals(ROUNDS * (1 + 6) + ROUNDS * (1 + 2), runs);
  }

  @Test
  void aBenchmarkThatCannotRunAloneLeavesTheQuestionOpen() throws IOException {
    PairedRuns paired = new PairedRuns(timed(100, 0), () -> timed(100, 0), () -> null);
    assertEquals(Difference.OPEN, paired.rise(BenchmarkResult::bytes, 0, 1));
  }
}
