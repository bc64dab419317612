package noalias.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Verdicts that hang on the target. Each module takes the path of the package that it imitates. */
class PlatformsTest {
  @TempDir Path module;

  @ParameterizedTest
  @CsvSource({
    "math/bits, Len64, GOARCH=amd64, freed",
    "math/bits, Len64, GOARCH=riscv64, missed inlined-call",
    "math/bits, Len64, GOARCH=riscv64 GORISCV64=rva22u64, freed",
    "math/bits, ReverseBytes32, GOARCH=ppc64le, missed inlined-call",
    "math/bits, ReverseBytes32, GOARCH=ppc64le GOPPC64=power10, freed",
    "math, Abs, GOARCH=arm, freed",
    "math, Abs, GOARCH=arm GOARM=5, missed inlined-call",
    "math, Abs, 'GOARCH=arm GOARM=5,hardfloat', freed",
    "math, Abs, 'GOARCH=arm GOARM=7,softfloat', missed inlined-call",
    "math, Abs, GOARCH=mips GOMIPS=softfloat, missed inlined-call",
  })
  void anIntrinsicIsNeverInlined(String path, String name, String settings, String wanted)
      throws IOException {
    String source = "func %s() int { return 1 }; func f() { var s []int; s = append(s, %1$s()) }";
    assertEquals(List.of(wanted), outcomes(path, source.formatted(name), settings));
  }

  @ParameterizedTest
  @CsvSource({
    "GOARCH=386, open-coded",
    "GOARCH=386 GOOS=android, stack platform",
    "GOARCH=386 GOFLAGS=-buildmode=pie, stack platform",
    "GOARCH=386 GOOS=windows GOFLAGS=-buildmode=pie, open-coded",
    "GOARCH=arm GOOS=android, open-coded",
  })
  void positionIndependent386OpenCodesNoDefer(String settings, String wanted) throws IOException {
    assertEquals(List.of(wanted), outcomes("m", "func f(g func()) { defer g() }", settings));
  }

  /** The callee costs 140: too much for one budget, and within a vector's three. */
  @ParameterizedTest
  @CsvSource({
    "simd/archsimd, missed inlined-call",
    "simd, unknown unresolved",
    "m, freed",
  })
  void vectorsHaveALargerBudget(String path, String wanted) throws IOException {
    String source =
        "type v128 struct{}; type Vector struct{ tag v128 }\n"
            + ("func (Vector) sum(n int) int { return n" + " + n".repeat(69) + " }\n")
            + "func f(v Vector) { var s []int; s = append(s, v.sum(1)) }";
    assertEquals(List.of(wanted), outcomes(path, source, "GOARCH=amd64"));
  }

  private List<String> outcomes(String path, String declarations, String settings)
      throws IOException {
    Files.writeString(module.resolve("go.mod"), "module " + path + "\ngo 1.26\n");
    Files.writeString(module.resolve("m.go"), "package m\n" + declarations);
    Map<String, String> environment = new HashMap<>(Map.of("GOOS", "linux", "GOENV", "off"));
    for (String setting : settings.split(" ", -1)) {
      environment.put(setting.split("=", 2)[0], setting.split("=", 2)[1]);
    }
    Loader loader = new Loader(BuildContext.detect(module, environment, List.of()));
    GoFile file = loader.select(List.of("."), false).files().get(0);
    return Analyses.outcomes(new Analyzer(loader).analyze(file));
  }
}
