package noalias.toolchain.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.command.CommandException;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of {@code measure}.
 *
 * @param benchmarks the pattern of -bench
 * @param timeout how long one benchmark may take; null for as long as it likes
 * @param testFlags those for the runs of the tests
 */
public record MeasureOptions(
    String benchmarks, String benchtime, @Nullable Duration timeout, List<String> testFlags) {
  private static final Pattern COUNT = Pattern.compile("[1-9]\\d*x");
  private static final Pattern PART = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)(ns|us|µs|ms|s|m|h)");
  private static final Map<String, Double> NANOS =
      Map.of("ns", 1.0, "us", 1e3, "µs", 1e3, "ms", 1e6, "s", 1e9, "m", 60e9, "h", 3600e9);

  /** With these the tests would not run, not on the fixed code, or not so that they can be read. */
  private static final Set<String> UNFIT_FLAGS = Set.of("overlay", "c", "n", "list", "json");

  private static final Duration LEAST_TIMEOUT = Duration.ofMinutes(1);

  /** A benchmark runs a few times to find its count, and may stop its timer. */
  private static final int BENCHTIMES_TO_WAIT = 10;

  /** Throws {@link CommandException} for a value that cannot be used. */
  public static MeasureOptions of(
      String benchmarks, String benchtime, @Nullable String timeout, List<String> testFlags) {
    Duration each = COUNT.matcher(benchtime).matches() ? Duration.ZERO : duration(benchtime);
    if (each == null) {
      throw new CommandException(
          "--benchtime takes a time or a count, as 2s or 100x, not " + benchtime);
    }
    Duration limit =
        timeout == null
            ? LEAST_TIMEOUT.plus(each.multipliedBy(BENCHTIMES_TO_WAIT))
            : timeout.equals("0") ? Duration.ZERO : duration(timeout);
    if (limit == null) {
      throw new CommandException("--timeout takes a time, as 90s or 5m, not " + timeout);
    }
    MeasureOptions options =
        new MeasureOptions(benchmarks, benchtime, limit.isZero() ? null : limit, testFlags);
    for (String flag : options.goFlags()) {
      if (UNFIT_FLAGS.contains(nameOf(flag)) || GoTest.COVERAGE_FLAGS.contains(nameOf(flag))) {
        throw new CommandException("drop " + flag + ", with which the tests cannot check a fix");
      }
    }
    return options;
  }

  /** The test flags with more for go itself, which override the user's. */
  List<String> testFlagsWith(List<String> more) {
    List<String> all = new ArrayList<>(testFlags);
    all.addAll(goFlags().size(), more);
    return all;
  }

  /** The pattern of the user's own -skip among the test flags. */
  @Nullable String skippedTests() {
    List<String> flags = goFlags();
    String pattern = null;
    for (int i = 0; i < flags.size(); i++) {
      if (nameOf(flags.get(i)).equals("skip")) {
        String[] parts = flags.get(i).split("=", 2);
        pattern = parts.length == 2 ? parts[1] : i + 1 < flags.size() ? flags.get(i + 1) : null;
      }
    }
    return pattern;
  }

  /** What follows -args is for the test binary alone. */
  private List<String> goFlags() {
    return testFlags.stream().takeWhile(flag -> !nameOf(flag).equals("args")).toList();
  }

  /** Empty for a word that is no flag. */
  private static String nameOf(String word) {
    return word.startsWith("-") ? word.replaceFirst("(?s)--?(?:test\\.)?([^=]*).*", "$1") : "";
  }

  /** As Go writes one: {@code 1m30s}. */
  private static @Nullable Duration duration(String text) {
    Matcher part = PART.matcher(text);
    double nanos = 0;
    int end = 0;
    for (; part.region(end, text.length()).lookingAt(); end = part.end()) {
      nanos += Double.parseDouble(part.group(1)) * NANOS.getOrDefault(part.group(2), 0.0);
    }
    // Far from overflow, and still longer than anybody waits.
    return end == 0 || end < text.length() ? null : Duration.ofNanos((long) Math.min(nanos, 1e17));
  }
}
