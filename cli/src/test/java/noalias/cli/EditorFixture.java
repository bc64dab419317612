package noalias.cli;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A project, and an editor that has started a server in it. */
abstract class EditorFixture extends ProjectTest {
  /** The append is freed unless {@code IsOdd} is inlined. */
  static final String CALLER =
      """
      package p

      import "example.com/m/lib"

      func Odd(xs []int) []int {
      \tvar s []int
      \tfor _, x := range xs {
      \t\tif lib.IsOdd(x) {
      \t\t\ts = append(s, x) //noalias:mustfree
      \t\t}
      \t}
      \treturn s
      }
      """;

  static final String CALLEE = "package lib\n\nfunc IsOdd(x int) bool { return x%2 == 1 }\n";
  static final String OPAQUE_CALLEE = CALLEE.replace("func", "//go:noinline\nfunc");

  EditorClient editor;

  @BeforeEach
  void startServer() throws IOException {
    editor = new EditorClient(project);
  }

  @AfterEach
  void leave() throws IOException {
    editor.close();
    editor.status.join();
  }
}
