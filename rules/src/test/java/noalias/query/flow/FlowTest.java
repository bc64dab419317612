package noalias.query.flow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.rules.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowTest {
  private static final String SOURCE =
      """
      package a

      import ("fmt"; "slices")

      var _, _ = fmt.Errorf, slices.Grow[[]int]

      func %s(in []int) []int {
      \tvar s []int
      \t_ = append(in, 1)
      \t%s
      \treturn nil
      }
      %s
      """;

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s[0] = len(s)                    |                                                    | ''
          _ = s[1:][0]                     |                                                    | ''
          _ = s[:3]                        |                                                    | CAPACITY
          if len(s) > 3 { _ = s[:3] }      |                                                    | ''
          n := len(s); _ = s[:n/2][:0]; _ = s[:min(9, n)] |                                     | ''
          n := len(s); s = s[1:]; _ = s[:n] |                                                   | CAPACITY ALIAS
          _ = &s[0]                        |                                                    | ELEMENT_ADDRESS
          t := s; _ = t == nil             |                                                    | NIL ALIAS
          fmt.Errorf("", s)                |                                                    | OUTSIDE
          println(s)                       |                                                    | LOST
          g(s)                             | func g(p []int) { for range p { g(p[1:]) } }       | ''
          defer g(s)                       | func g(p []int) {}                                 | CAPTURE
          g(s)                             | func g(p []int)                                    | LOST
          _ = cap(g(s))                    | func g(p []int) []int { return p }                 | CAPACITY
          g(s)                             | func g(p []int) []int { return p }; var c = cap(g(nil)) | ''
          g(1, s)                          | func g(p ...any) { _ = cap(p[1].([]int)) }         | CAPACITY
          g(s)                             | func g(p any) { switch v := p.(type) { case []int: _ = cap(v) } } | CAPACITY
          L(s).m()                         | type L []int; func (l L) m() { _ = append(l, 1) }  | APPEND
          var i I; i.m(s)                  | type I interface{ m([]int) }; type T struct{}; func (T) m(p []int) { _ = cap(p) } | CAPACITY OUTSIDE
          g(s, func(p []int) { _ = cap(p) }) | func g(p []int, h func([]int)) { h(p) }          | CAPACITY OUTSIDE
          fmt.Errorf("", L(s))             | type L []int; func (l L) String() string { _ = cap(l); return "" } | CAPACITY OUTSIDE
          fmt.Errorf("", &s)               |                                                    | LOST
          slices.Grow([][]int{s}, 1)       |                                                    | STORE LOST
          t.h(s)                           | var t struct{ h func([]int) }                      | LOST
          _ = T{s}                         | type T struct{ p []int }; func (t *T) m() { t.p = append(t.p, 1) } | APPEND STORE
          _ = T{p: s}                      | type T struct{ p []int }; type U struct{ p, q []int }; var c = cap(U{}.p) | STORE
          _ = []*T{{p: s}}                 | type T struct{ p []int }; type U T; var c = cap(U{}.p) | CAPACITY STORE
          m[1] = s                         | var m map[int][]int; func g() { for _, v := range m { _ = cap(v) } } | CAPACITY STORE
          g(s, &p)                         | var p []int; func g(v []int, to *[]int) { *to = v }; var c = cap(p) | CAPACITY STORE
          c <- s                           | var c chan []int; func g() { v, _ := <-c; _ = cap(v) } | CAPACITY STORE
          return s                         | func g() { _ = len(f(nil)) }                       | RETURN
          return s                         | func g() (int, []int) { return 0, f(nil) }; func h() { _, v := g(); _ = v == nil } | NIL RETURN
          return s                         | var h = f; var c = cap(h(nil))                     | CAPACITY RETURN STORE
          return s                         | func g() { var v []int; for range 3 { v = f(nil) }; _ = v } | RETURN KEPT_ACROSS_ITERATIONS
          """)
  void inOnePackage(String statement, String others, String expected) throws IOException {
    assertEquals(expected, effects("f", statement, others == null ? "" : others));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b/b.go           | package b; import "m/a"; var c = cap(a.F(nil))        | true
          b/b.go           | package b; import . "m/a"; var c = cap(F(nil))        | true
          b/b_plan9.go     | package b; import "m/a"; var c = cap(a.F(nil))        | true
          a/a_test.go      | package a; var c = cap(F(nil))                        | true
          a/a_test.go      | package a_test; import "m/a"; var c = cap(a.F(nil))   | true
          b/b.go           | package b; func F(p []int) []int; var c = cap(F(nil)) | false
          testdata/b.go    | package b; import "m/a"; var c = cap(a.F(nil))        | false
          """)
  void callersAreReadThoughOnlyOneFileIsSelected(String path, String text, boolean seen)
      throws IOException {
    write(path, text);
    assertEquals((seen ? "CAPACITY " : "") + "RETURN OUTSIDE", effects("F", "return s", ""));
  }

  @Test
  void theOtherModulesOfAWorkspaceAreRead() throws IOException {
    write("go.work", "go 1.26\nuse .\nuse ./other\n");
    write("other/go.mod", "module other\ngo 1.26\n");
    write("other/b.go", "package b; import \"m/a\"; var c = append(a.F(nil), 1)");
    assertTrue(effects("F", "return s", "").contains("APPEND"));
  }

  @Test
  void aCalleeWithABodyForEachBuildIsNotTrusted() throws IOException {
    write("a/g_linux.go", "package a; func g(p []int) {}");
    write("a/g_windows.go", "package a; func g(p []int) { _ = p == nil }");
    assertEquals("LOST", effects("f", "g(s)", ""));
  }

  private String effects(String name, String statement, String others) throws IOException {
    write("go.mod", "module m\ngo 1.26\n");
    Path file = write("a/a.go", SOURCE.formatted(name, statement, others));
    DeclarationIndex code = Fixtures.appends(Fixtures.analyse(file)).get(0).code();
    List<Flow.Event> events = Flow.ofHolder(code, Nodes.last(code.names("s"))).events();
    Set<Effect> effects = EnumSet.noneOf(Effect.class);
    events.forEach(event -> effects.add(event.effect()));
    return effects.stream().map(Effect::name).collect(Collectors.joining(" "));
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    return Files.writeString(root.resolve(path), text + "\n");
  }
}
