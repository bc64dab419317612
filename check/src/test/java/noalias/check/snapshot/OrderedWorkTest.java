package noalias.check.snapshot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import noalias.analysis.Crash;
import org.junit.jupiter.api.Test;

class OrderedWorkTest {
  @Test
  void keepsTheOrderAndSurvivesCrashes() {
    List<Integer> items = IntStream.range(0, 2000).boxed().toList();
    List<Integer> seen = new ArrayList<>();
    List<String> crashes = new ArrayList<>();
    new OrderedWork<Integer, Integer>(items) {
      @Override
      Integer compute(Integer item) {
        return switch (item) {
          case 5 -> throw new StackOverflowError();
          case 700 -> throw new OutOfMemoryError();
          case 1999 -> throw new IllegalStateException("broken");
          default -> item;
        };
      }

      @Override
      void accept(Integer result) {
        seen.add(result);
      }

      @Override
      void crashed(Integer item, Throwable crash) {
        seen.add(item);
        crashes.add(Crash.describe(crash));
      }

      @Override
      boolean advance(int started) {
        return true;
      }
    }.complete();

    assertEquals(items, seen);
    assertEquals("nested too deeply to check", crashes.get(0));
    assertTrue(crashes.get(1).startsWith("out of memory"));
    assertTrue(crashes.get(2).startsWith("internal error"));
  }
}
