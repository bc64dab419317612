package noalias.query.length;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import noalias.finding.AppendContext;
import noalias.query.DeclarationIndex;
import noalias.rules.Fixtures;
import noalias.site.FileSites;
import org.junit.jupiter.api.Test;

/** Random counted loops: wherever the tests of a count hold, it is what running the loops gives. */
class FinalLengthTest {
  private static final String[] BOUNDS = {"a", "b", "len(in)", "a+b", "b-1", "2*a", "0", "3"};

  private record Counter(int from, int to, String comparison, int stride, boolean mirrored) {
    boolean rises() {
      return comparison.startsWith("<");
    }

    String header(String name) {
      String test =
          mirrored
              ? BOUNDS[to]
                  + " "
                  + (rises() ? comparison.replace('<', '>') : comparison.replace('>', '<'))
                  + " "
                  + name
              : name + " " + comparison + " " + BOUNDS[to];
      return "for %s := %s; %s; %s %s= %s {\n"
          .formatted(
              name, BOUNDS[from], test, name, rises() ? "+" : "-", stride == 0 ? "step" : stride);
    }

    long trips(Map<String, Long> inputs) {
      long[] values = Arrays.stream(BOUNDS).mapToLong(bound -> valueOf(bound, inputs)).toArray();
      long step = (stride == 0 ? inputs.get("step") : stride) * (rises() ? 1 : -1);
      long trips = 0;
      for (long i = values[from];
          (rises() ? i < values[to] : i > values[to])
              || (comparison.endsWith("=") && i == values[to]);
          i += step) {
        trips++;
      }
      return trips;
    }
  }

  @Test
  void theCountIsTheNumberOfAppends() {
    Random random = new Random(11);
    int compared = 0;
    for (int program = 0; program < 150; program++) {
      List<Counter> loops = List.of(counter(random), counter(random));
      boolean nested = random.nextBoolean();
      String source =
          "package main\nfunc F(a, b, step int, in []int) []int {\nvar out []int\n"
              + loops.get(0).header("i")
              + "out = append(out, i, i)\n"
              + (nested ? "" : "}\n")
              + loops.get(1).header("j")
              + "out = append(out, j)\n}\n"
              + (nested ? "}\n" : "")
              + "return append(out, 0)\n}\n";
      AppendContext site = firstSiteOf(source);
      FinalLength length = site.length();
      for (int run = 0; run < 40 && length != null; run++) {
        Map<String, Long> inputs =
            Map.of(
                "a",
                random.nextLong(-9, 30),
                "b",
                random.nextLong(-9, 30),
                "in",
                random.nextLong(20),
                "step",
                random.nextLong(1, 6));
        if (length.conditions().stream()
            .allMatch(condition -> value(condition, site.code(), inputs) > 0)) {
          long outer = loops.get(0).trips(inputs);
          long expected = 2 * outer + (nested ? outer : 1) * loops.get(1).trips(inputs) + 1;
          assertEquals(expected, value(length.count(), site.code(), inputs), source + inputs);
          compared++;
        }
      }
    }
    assertTrue(compared > 800, "compared " + compared);
  }

  @Test
  void productsOfTheSameFactorsMayDiffer() {
    String loops = "for range a { for range %s { for range b { out = append(out, 0) } } }\n";
    assertEquals(
        "len(a)*len(a)*len(b)+len(a)*len(b)*len(b)",
        countOf(loops.formatted("a") + loops.formatted("b")));
  }

  /** Each of these doubled the work at every step, and never finished. */
  @Test
  void longChainsAreReadOnce() {
    StringBuilder definitions = new StringBuilder("n0 := len(a)\n");
    for (int i = 0; i < 99; i++) {
      definitions.append("n%d := n%d + n%2$d\n".formatted(i + 1, i));
    }
    String loop = "for range %s { out = append(out, 0) }\n";
    assertEquals("n99", countOf(definitions + loop.formatted("n99")));
    assertTrue(countOf(loop.formatted("len(a)" + "/2".repeat(99))).startsWith("len(a)/2/2"));
  }

  private static String countOf(String loops) {
    String source =
        "package main\nfunc F(a, b []int) []int {\nvar out []int\n" + loops + "return out\n}\n";
    AppendContext site = firstSiteOf(source);
    return CountText.describe(site.code(), requireNonNull(site.length()).count());
  }

  private static AppendContext firstSiteOf(String source) {
    FileSites file =
        Fixtures.analyse(Fixtures.ROOT.resolve("testdata/fixes/untidy.go"), source.getBytes(UTF_8));
    return Fixtures.appends(file).get(0);
  }

  private static Counter counter(Random random) {
    return new Counter(
        random.nextInt(BOUNDS.length),
        random.nextInt(BOUNDS.length),
        List.of("<", "<=", ">", ">=").get(random.nextInt(4)),
        random.nextInt(4),
        random.nextBoolean());
  }

  private static long value(Count count, DeclarationIndex code, Map<String, Long> inputs) {
    long sum = count.constant();
    for (Map.Entry<List<Factor>, Long> term : count.terms().entrySet()) {
      long product = term.getValue();
      for (Factor factor : term.getKey()) {
        long[] parts = factor.parts.stream().mapToLong(part -> value(part, code, inputs)).toArray();
        product *=
            switch (factor.kind) {
              case QUOTIENT -> parts[0] / parts[1];
              case MAX -> Math.max(parts[0], parts[1]);
              default -> valueOf(code.source(factor.operand()), inputs);
            };
      }
      sum += product;
    }
    return sum;
  }

  private static long valueOf(String operand, Map<String, Long> inputs) {
    long a = inputs.get("a");
    long b = inputs.get("b");
    return switch (operand) {
      case "a+b" -> a + b;
      case "b-1" -> b - 1;
      case "2*a" -> 2 * a;
      case "len(in)" -> inputs.get("in");
      case "0", "3" -> Long.parseLong(operand);
      default -> inputs.get(operand);
    };
  }
}
