package noalias.conformance;

import java.util.List;
import java.util.Random;

/** The choices of a program generator. */
record Dice(Random random) {
  /** Random's first values are alike for neighbouring seeds, so they are spread first. */
  static Random seeded(long seed) {
    return new Random(seed * 0x9E3779B97F4A7C15L);
  }

  int roll(int sides) {
    return random.nextInt(sides);
  }

  boolean chance(int percent) {
    return roll(100) < percent;
  }

  <T> T pick(List<T> choices) {
    return choices.get(roll(choices.size()));
  }
}
