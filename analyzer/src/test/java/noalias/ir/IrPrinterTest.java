package noalias.ir;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import noalias.inline.Callees;
import noalias.inline.Inliner;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.UnsavedTexts;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The rewrites that put a label or a closure where the source shows none. */
class IrPrinterTest {
  @TempDir Path module;

  @Test
  void anInlinedCallEndsInALabel() throws Exception {
    assertEquals(
        """
        ORETURN
        . OINLCALL one
        . . init OAS2
        . . . LIST
        . . . LIST
        . . LIST
        . . . LIST
        . . . . OBLOCK
        . . . . . ODCL
        . . . . . . ONAME ~ PAUTO
        . . . . . OAS2
        . . . . . . LIST
        . . . . . . . ONAME ~ PAUTO
        . . . . . . LIST
        . . . . . . . OLITERAL 1
        . . . . . OGOTO .0
        . . . OLABEL .0
        . . LIST
        . . . ONAME ~ PAUTO
        """,
        print("func f() int { return one() }; func one() int { return 1 }"));
  }

  @Test
  void aDeferWithAnArgumentIsWrappedInAClosure() throws Exception {
    assertEquals(
        """
        ODEFER
        . init ODCL
        . . ONAME ~ PAUTO
        . init OAS2
        . . LIST
        . . . ONAME ~ PAUTO
        . . LIST
        . . . ONAME c PPARAM
        . OCALLFUNC
        . . OCLOSURE DEFER_WRAPPER
        . . . OBUILTIN
        . . . . ONAME ~ PAUTO
        . . LIST
        . . ABSENT
        . ABSENT
        """,
        print("func f(c chan int) { defer close(c) }"));
  }

  @Test
  void aLiteralWithoutItsTypeIsLoweredAsWithIt() throws Exception {
    Random random = new Random(28);
    List<String> types = List.of("[]int", "[2]T", "T", "map[int]T", "ids", "struct{ n any }");
    List<String> contexts =
        List.of(
            "var v X = @{}; _ = v",
            "x = @{}",
            "x, y := @{}, 1; _ = y",
            "g(@{}, @{}, @{})",
            "c <- @{}",
            "xs = append(xs, @{})",
            "_ = (X)(@{})",
            "_ = struct{ f X }{@{}}",
            "func() (int, X) { return 1, @{} }()",
            "defer g(@{})");
    for (int round = 0; round < 30; round++) {
      String type = types.get(random.nextInt(types.size()));
      StringBuilder source = new StringBuilder("func f(x X, xs []X, c chan X) {\n");
      for (int i = 0; i < 3; i++) {
        source.append(contexts.get(random.nextInt(contexts.size()))).append('\n');
      }
      source.append("}\nfunc g(X, ...X)\ntype T struct{}\ntype ids []int\ntype X = " + type);
      String bare = source.toString().replace("@", "");
      assertEquals(print(source.toString().replace("@", type)), print(bare), bare);
    }
  }

  /** The first function, after inlining. */
  private String print(String declarations) throws Exception {
    Files.writeString(module.resolve("go.mod"), "module m\ngo 1.26\n", UTF_8);
    Files.writeString(module.resolve("m.go"), "package m\n" + declarations, UTF_8);
    Loader loader = new Loader(BuildContext.detect(module, Map.of("GOENV", "off"), List.of()));
    GoFile file = loader.select(List.of("."), false).files().get(0);
    FuncSymbol first =
        new Program(loader, loader.context(), UnsavedTexts.NONE, Lower::evaluate)
            .scopeOf(file)
            .owner()
            .functions()
            .get(0);
    Func func = Lower.function(first).func();
    Inliner.run(func, new Callees(loader.context()));
    return IrPrinter.print(func);
  }
}
