package noalias.conformance;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import noalias.load.version.GoVersion;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Measures random functions before and after {@code --all --fix}, which must never cost. */
@Tag("conformance")
class FixAllocationsTest {
  private static final int FUNCTIONS = 300;
  private static final List<String> ALL = List.of("--all");

  /** Tiny objects share blocks, so the calls' total can be off by one block. */
  private static final int TINY_BLOCK = 16;

  @TempDir Path directory;

  /** What is wrong with each function, by its name. */
  private final Map<String, String> faults = new TreeMap<>();

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void fixedFunctionsDoTheSameAndAllocateNoMore(String toolchain) throws Exception {
    long firstSeed = 100L * (GoVersion.parse(toolchain).minor() - 25);
    for (int seed = 0; seed < Integer.getInteger("noalias.seeds", 1); seed++) {
      FixedModule module = write(toolchain, firstSeed + seed);
      Map<String, String> before = functions();
      String stock = module.go(module.stock, "run", ".");
      String freeing = module.go(module.freeing, "run", ".");
      module.noalias(ALL, "--fix");
      int cheaper = compare("stock", stock, module.go(module.stock, "run", "."));
      compare("freeing", freeing, module.go(module.freeing, "run", "."));
      // What a freeing runtime has in store can differ by a block for code that is as it was.
      functions()
          .forEach(
              (name, now) ->
                  faults.computeIfPresent(
                      name,
                      (same, fault) ->
                          now.equals(before.get(name)) && fault.startsWith("freeing: costs")
                              ? null
                              : fault));
      assertNoFaults(before);
      assertTrue(cheaper > FUNCTIONS / 10, "only " + cheaper + " functions got cheaper");
    }
  }

  @Test
  void hostileFunctionsDoTheSameInEveryBuild() throws Exception {
    for (int seed = 0; seed < Integer.getInteger("noalias.seeds", 1); seed++) {
      HostileProgram.write(directory, seed, FUNCTIONS);
      FixedModule module = new FixedModule(directory, Run.GO_1_26);
      module.gofmt("-w");
      Map<String, String> before = functions();
      Map<String, String> outputs = runEveryBuild(module);
      module.noalias(ALL, "--fix");
      int cheaper = 0;
      for (Map.Entry<String, String> build : runEveryBuild(module).entrySet()) {
        cheaper +=
            compare(build.getKey(), requireNonNull(outputs.get(build.getKey())), build.getValue());
      }
      assertNoFaults(before);
      assertTrue(cheaper > FUNCTIONS / 20, "only " + cheaper + " functions got cheaper");
    }
  }

  /** The race detector changes what is allocated, and needs more address space than the cap. */
  private static Map<String, String> runEveryBuild(FixedModule module) throws Exception {
    Map<String, String> on386 = new HashMap<>(module.stock);
    on386.put("GOARCH", "386");
    Map<String, String> withCgo = new HashMap<>(module.stock);
    withCgo.put("CGO_ENABLED", "1");
    return Map.of(
        "stock", module.runCapped(module.stock, "costs"),
        "386", module.runCapped(on386, "costs"),
        "race", module.go(withCgo, "run", "-race", "-tags=" + HostileProgram.TAG, "."));
  }

  @Test
  void commentsStayWithTheirCodeWhateverTheLineEnds() throws Exception {
    FixedModule module = write(Run.GO_1_26, 1);
    Path file = directory.resolve(MeasuredProgram.FUNCTIONS);
    String original = Files.readString(file);
    Map<String, String> before = functions();
    module.noalias(ALL, "--fix");
    functions()
        .forEach((name, fixed) -> compareComments(name, requireNonNull(before.get(name)), fixed));
    assertNoFaults(before);
    assertEquals("", module.gofmt("-d"));
    assertEquals("", module.noalias(ALL, "--diff"), "a second run changes nothing");
    String fixed = Files.readString(file);
    Files.writeString(file, original.replace("\n", "\r\n"));
    module.noalias(ALL, "--fix");
    assertEquals(fixed.replace("\n", "\r\n"), Files.readString(file));
  }

  private FixedModule write(String toolchain, long seed) throws Exception {
    MeasuredProgram.write(directory, seed, FUNCTIONS);
    FixedModule module = new FixedModule(directory, toolchain);
    module.gofmt("-w");
    return module;
  }

  private Map<String, String> functions() throws Exception {
    Map<String, String> functions = new LinkedHashMap<>();
    String text = Files.readString(directory.resolve(MeasuredProgram.FUNCTIONS));
    for (String function : Pattern.compile("(?m)(?<=^}\n)").splitAsStream(text).toList()) {
      functions.put(function.replaceFirst("(?s).*?func (F\\d+).*", "$1"), function);
    }
    return functions;
  }

  /** Gives the number of functions that allocate less at some length. */
  private int compare(String compiler, String before, String after) {
    List<String> old = before.lines().toList();
    List<String> now = after.lines().toList();
    assertEquals(old.size(), now.size());
    Set<String> cheaper = new HashSet<>();
    for (int i = 0; i < old.size(); i++) {
      String[] was = old.get(i).split(" ", -1);
      String[] is = now.get(i).split(" ", -1);
      boolean costs = was[0].equals("costs");
      long objects = costs ? Long.parseLong(is[4]) - Long.parseLong(was[4]) : 0;
      long bytes = costs ? Long.parseLong(is[5]) - Long.parseLong(was[5]) : 0;
      if (costs ? objects > 0 || bytes > TINY_BLOCK : !old.get(i).equals(now.get(i))) {
        faults.putIfAbsent(was[1], compiler + ": " + old.get(i) + ", then " + now.get(i));
      } else if (objects < 0) {
        cheaper.add(was[1]);
      }
    }
    return cheaper.size();
  }

  /** A comment must remain, and be about the same line if that is still there. */
  private void compareComments(String name, String before, String after) {
    Map<String, String> now = commentedLines(after);
    for (Map.Entry<String, String> comment : commentedLines(before).entrySet()) {
      String line = comment.getValue();
      String attached = now.get(comment.getKey());
      if (attached == null
          || (!attached.equals(line) && count(line, after) >= count(line, before))) {
        faults.putIfAbsent(name, comment.getKey() + " is lost, or has left its code");
      }
    }
  }

  private static long count(String code, String function) {
    return function.lines().filter(line -> codeOf(line).equals(code)).count();
  }

  private static Map<String, String> commentedLines(String function) {
    Map<String, String> lines = new LinkedHashMap<>();
    List<String> waiting = new ArrayList<>();
    for (String line : function.lines().toList()) {
      if (line.contains("// note")) {
        waiting.add(line.substring(line.indexOf("// note")));
      }
      if (!codeOf(line).isEmpty()) {
        waiting.forEach(comment -> lines.put(comment, codeOf(line)));
        waiting.clear();
      }
    }
    return lines;
  }

  private static String codeOf(String line) {
    return line.replaceFirst("//.*", "").replaceAll("\\s+", "");
  }

  private void assertNoFaults(Map<String, String> before) throws Exception {
    Map<String, String> after = functions();
    StringBuilder report = new StringBuilder();
    faults.forEach(
        (name, fault) -> report.append("\n" + fault + before.get(name) + after.get(name)));
    assertTrue(faults.isEmpty(), report::toString);
  }
}
