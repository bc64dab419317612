package noalias.toolchain.measure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import noalias.terminal.Layout;

/**
 * What one run of a package's tests or benchmarks showed. Their names come from events, which
 * package testing marks so that nothing the user's code prints can pass for one.
 */
final class PackageRun {
  private static final int LONGEST_LINE = 4096;
  private static final int LONGEST_REASON = 200;

  /** What package testing and go print whether or not something is wrong. */
  private static final Pattern ROUTINE =
      Pattern.compile("=== |--- |FAIL\t|^(goos|goarch|pkg|cpu): ");

  private final String importPath;
  private final Map<Benchmark, BenchmarkResult> results = new LinkedHashMap<>();
  private final Map<String, Integer> starts = new HashMap<>();
  private final Set<String> running = new LinkedHashSet<>();
  private final Set<String> failed = new LinkedHashSet<>();
  private final Map<String, String> lastLines = new HashMap<>();
  private final StringBuilder line = new StringBuilder();
  private String current = "";
  private boolean currentHasResult;
  private String fatal = "";
  private boolean inUsage;
  private boolean finished;
  private boolean passed;

  PackageRun(String importPath) {
    this.importPath = importPath;
  }

  void accept(TestEvent event) {
    String test = event.test();
    switch (event.action()) {
      case "run" -> {
        // A benchmark has no event for its end.
        running.removeIf(PackageRun::isBenchmark);
        running.add(test);
        starts.merge(test, 1, Integer::sum);
        current = test;
        currentHasResult = false;
      }
      case "cont" -> running.add(test);
      case "pause" -> running.remove(test);
      case "pass", "skip" -> {
        running.remove(test);
        lastLines.remove(test);
        passed |= test.isEmpty();
      }
      case "fail" -> {
        running.remove(test);
        if (!test.isEmpty()) {
          failed.add(test);
        }
      }
      case "output" -> addOutput(event);
      default -> {}
    }
  }

  /** An event may hold only a part of a line. */
  private void addOutput(TestEvent event) {
    line.append(event.output());
    line.delete(0, Math.max(0, line.length() - LONGEST_LINE));
    if (!event.output().endsWith("\n")) {
      return;
    }
    String text = line.toString().strip();
    line.setLength(0);
    if (event.test().isEmpty() && (text.equals("PASS") || text.equals("FAIL"))) {
      finished = true;
    } else if (!(isBenchmark(current) && addResult(text))) {
      noteReason(isBenchmark(current) ? current : event.test(), text);
    }
  }

  /** The real figures come after all that the benchmark prints, and as a rule beside its name. */
  private boolean addResult(String text) {
    BenchmarkResult result = BenchmarkResult.parse(text);
    if (result != null && (text.contains(current) || !currentHasResult)) {
      results.put(new Benchmark(importPath, current, starts.getOrDefault(current, 1)), result);
      currentHasResult = text.contains(current);
    }
    return result != null;
  }

  private void noteReason(String test, String text) {
    // After a flag that it does not know, the binary says so and then lists all that it does.
    inUsage |= starts.isEmpty() && text.startsWith("Usage of ");
    int crash = Math.max(text.indexOf("panic: "), text.indexOf("fatal error: "));
    if (crash >= 0) {
      fatal = fatal.isEmpty() ? text.substring(crash) : fatal;
    } else if (!text.isEmpty()
        && !text.equals(test)
        && !inUsage
        && !ROUTINE.matcher(text).find()
        && !(text.startsWith("exit status") && lastLines.containsKey(test))) {
      lastLines.put(test, text);
    }
  }

  private static boolean isBenchmark(String name) {
    return name.startsWith("Benchmark");
  }

  /** Records why it ended early, where its own output cannot say. */
  void stoppedBecause(String reason) {
    fatal = reason;
  }

  boolean saidAnything() {
    return ranAnything() || !lastLines.isEmpty() || !fatal.isEmpty() || finished;
  }

  /** Whether it got as far as a test or a benchmark. */
  boolean ranAnything() {
    return !starts.isEmpty();
  }

  boolean passed() {
    return passed;
  }

  /** Whether the binary got to its end, so that everything ran. */
  boolean finished() {
    return finished || passed;
  }

  Map<Benchmark, BenchmarkResult> results() {
    return results;
  }

  /** The innermost first. After a crash, they include those that were running. */
  List<String> failures() {
    Set<String> names = new LinkedHashSet<>(failed);
    if (!finished()) {
      List<String> unfinished = new ArrayList<>(running);
      unfinished.sort((a, b) -> b.length() - a.length());
      names.addAll(unfinished);
    }
    return List.copyOf(names);
  }

  /** A sentence on one of the {@link #failures}. */
  String describe(String name) {
    String reason = finished() || fatal.isEmpty() ? lastLines.getOrDefault(name, "") : fatal;
    return name + " of " + importPath + " fails" + because(reason);
  }

  /** A sentence on the first failure. {@code what} is "tests" or "benchmarks". */
  String describeFirst(String what) {
    return failures().isEmpty()
        ? "the "
            + what
            + " of "
            + importPath
            + " fail"
            + because(fatal.isEmpty() ? lastLines.getOrDefault("", "") : fatal)
        : describe(failures().get(0));
  }

  private static String because(String reason) {
    return reason.isEmpty() ? "" : ": " + Layout.cut(reason, LONGEST_REASON);
  }
}
