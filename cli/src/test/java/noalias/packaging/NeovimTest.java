package noalias.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The language server, through the launcher, in a real editor. */
@Tag("conformance")
class NeovimTest {
  private static final String CALLER =
      """
      package p

      import "example.com/m/lib"

      func Even(numbers []int) []int {
      \tvar even []int
      \tfor _, n := range numbers {
      \t\tif lib.IsEven(n) {
      \t\t\teven = append(even, n) //noalias:mustfree
      \t\t}
      \t}
      \treturn even
      }
      """;

  @Test
  void theDocumentedSetUpShowsAndFixesFindings(@TempDir Path temp) throws Exception {
    Path module = Throwaway.module(temp.resolve("a [module]"));
    String odd = Throwaway.NAMED_RESULT.replace("\t\t\todd", "\t\t\t/* é😀 */ odd");
    Throwaway.write(module.resolve("ödd.go"), odd);
    Throwaway.write(module.resolve("caller.go"), CALLER);
    Throwaway.write(
        module.resolve("lib/lib.go"),
        "package lib\n\n//go:noinline\nfunc IsEven(n int) bool { return n%2 == 0 }\n");
    // This also builds the launcher, if need be.
    String fixed =
        new TestProcess(
                module,
                "sh",
                "-c",
                "\"$0\" --fix --stdin-filename x.go <ödd.go",
                Throwaway.LAUNCHER)
            .run()
            .out();

    Path init =
        Throwaway.write(temp.resolve("init.lua"), Throwaway.recipe("docs/editors.md", "## Neovim"));
    Path script = Throwaway.ROOT.resolve("cli/src/test/resources/noalias/packaging/neovim.lua");
    new TestProcess(module, "nvim", "--headless", "-n", "-i", "NONE", "-u", init, "-l", script)
        .with("PATH", Throwaway.LAUNCHER.getParent() + File.pathSeparator + System.getenv("PATH"))
        .with("XDG_STATE_HOME", temp.resolve("state"))
        .run()
        .expect(0);

    assertNotEquals(odd, fixed);
    assertEquals(fixed, Files.readString(module.resolve("ödd.go")));
  }
}
