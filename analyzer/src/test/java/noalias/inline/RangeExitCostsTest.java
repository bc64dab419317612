package noalias.inline;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.analysis.StdBuild;
import noalias.ir.Func;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.UnsavedTexts;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Program;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Each way out of a range over a function adds nodes of its own, which the cost gives away. */
@Tag("conformance")
class RangeExitCostsTest {
  private static final int FUNCTIONS = 300;
  private static final Pattern COST = Pattern.compile("inline (f\\d+)[: ].*?cost (\\d+)");

  private final Random random = new Random(15);

  @ParameterizedTest
  @CsvFileSource(files = "../testdata/toolchains.txt")
  void randomNestsCostWhatTheCompilerSays(String toolchain, @TempDir Path module) throws Exception {
    Map<String, String> sources = new HashMap<>();
    for (int i = 0; i < FUNCTIONS; i++) {
      sources.put("f" + i, "func f" + i + "(q func(func() bool), b bool) {\n" + nest() + "}\n");
    }
    Files.writeString(module.resolve("go.mod"), "module m\ngo 1.26\n");
    Files.writeString(module.resolve("m.go"), "package m\n" + String.join("", sources.values()));
    StdBuild build = new StdBuild(toolchain, module);
    Map<String, Integer> compilers = new HashMap<>();
    build.compile(
        ".",
        "-m=2",
        line -> {
          Matcher cost = COST.matcher(line);
          if (cost.find()) {
            compilers.put(cost.group(1), Integer.valueOf(cost.group(2)));
          }
        });

    Loader loader = build.loader();
    GoFile file = loader.select(List.of("."), false).files().get(0);
    Program program = new Program(loader, loader.context(), UnsavedTexts.NONE, Lower::evaluate);
    List<FuncSymbol> functions = program.scopeOf(file).owner().functions();
    assertEquals(FUNCTIONS, functions.size());
    for (FuncSymbol function : functions) {
      Func func = Lower.callee(function, List.of(), statement -> {});
      Cost cost = CostWalk.of(func, Cost.UNBOUNDED, call -> Cost.exactly(Cost.CALL_OF_PARAMETER));
      assertEquals(
          requireNonNull(compilers.get(function.name())), cost.low(), sources.get(function.name()));
    }
  }

  /** Up to five loops of either kind, each with exits from it or from those around it. */
  private String nest() {
    int depth = 1 + random.nextInt(5);
    String code = "";
    List<String> exits = new ArrayList<>();
    for (int level = depth - 1; level >= 0; level--) {
      StringBuilder own = new StringBuilder();
      for (int left = random.nextInt(3); left > 0; left--) {
        String exit = exit(random.nextInt(level + 1));
        exits.add(exit);
        own.append(random.nextInt(4) == 0 ? "switch { case b: " : "if b { ").append(exit + " }\n");
      }
      boolean named = exits.contains("break L" + level) || exits.contains("continue L" + level);
      code =
          (named ? "L" + level + ": " : "")
              + (random.nextInt(4) == 0 ? "for b {\n" : "for range q {\n")
              + (random.nextBoolean() ? own + code : code + own)
              + "}\n"
              + (exits.contains("goto After" + level) ? "After" + level + ": b = true\n" : "");
    }
    return code;
  }

  private String exit(int level) {
    List<String> exits =
        List.of(
            "return",
            "break",
            "continue",
            "break L" + level,
            "continue L" + level,
            "goto After" + level);
    return exits.get(random.nextInt(exits.size()));
  }
}
