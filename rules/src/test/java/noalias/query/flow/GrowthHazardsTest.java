package noalias.query.flow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.rules.Fixtures;
import noalias.syntax.Expr;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which code can tell at what lengths a slice moves to a new array. */
class GrowthHazardsTest {
  private static final String LOCAL =
      """
      package a
      func f(n int) []int {
      	var s []int
      	for i := range n { s = append(s, i); %s }
      	%s
      	return s
      }
      var kept []int
      var at *int
      func more(p []int) []int { p = append(p, 1); return append(p, 2) }
      func keep(p []int) []int { kept = p; return append(p, 2) }
      """;

  private static final String FIELD =
      """
      package a
      import ("slices"; "sort")
      func (b *box) add(x int) { b.s = append(b.s, x) }
      type box struct{ s []int }
      %s
      """;

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          _ = s[0]            | _ = len(s)              | none
          s[0] = i            | kept = s; kept[0] = 1   | none
          kept = s            | _ = kept[0]             | none
          s = more(s)         | s[0] = 1                | none
          s = s[:len(s)-1]    | at = &s[0]              | none
          if i > 9 { return s } | s[0] = 1              | none
          at = &s[0]          | _ = *at                 | a pointer to an element is taken
          kept = s            | at = &kept[0]           | a pointer to an element is taken
          kept = s            | s[0] = 1                | elements change and it is shared
          kept = s            | copy(kept, []int{1})    | elements change and it is shared
          kept = s; s = s[:0] | _ = kept                | elements change and it is shared
          _ = i               | for range s { s = append(s, 1); s[0]++ } | elements change and it is shared
          _ = cap(s)          | _ = s                   | its capacity may matter
          _ = i               | kept = s[:n]            | its capacity may matter
          _ = i               | kept = append(s, 1)     | a copy of it is appended to
          s = keep(s)         | _ = s                   | a copy of it is appended to
          _ = i               | return s }; func g() { r := f(1); _ = append(r, 1) } ; func h(s []int) []int { | a copy of it is appended to
          kept = s            | s = kept                | a copy that is appended to is made
          """)
  void aLocal(String inLoop, String after, String hazard) throws IOException {
    assertEquals(hazard, hazardIn(LOCAL.formatted(inLoop, after)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          func (b *box) set() { b.s[0] = 1; b.s = b.s[:0] }                          | none
          func (b *box) all() []int { return b.s }                                   | none
          func (b *box) inc() { for i := range b.s { b.s[i]++ } }                    | none
          func (b *box) two() { b.s = two(b.s) }; func two(p []int) []int { return append(p, 1, 2) } | none
          func (b *box) all() []int { b.s[0] = 1; return b.s }                       | elements change and it is shared
          func (b *box) inc() { for i := range b.s { b.add(i); b.s[i]++ } }          | elements change and it is shared
          func (b *box) has() bool { b.s[0] = 1; return slices.Contains(b.s, 1) }    | none
          func (b *box) has(f func(int) bool) bool { b.s[0] = 1; return slices.ContainsFunc(b.s, f) } | elements change and it is shared
          func (b *box) all() []int { slices.Reverse(b.s); return b.s }              | elements change and it is shared
          func (b *box) last() *int { return &b.s[len(b.s)-1] }                      | a pointer to an element is taken
          func (b *box) with(o *box) { o.s = append(b.s, 1) }                        | a copy of it is appended to
          func (b *box) two() { b.s = two(b.s, b) }; func two(p []int, b *box) []int { b.add(1); return append(p, 2) } | a copy of it is appended to
          func (b *box) del(i int) { b.s = append(b.s[:i], b.s[i+1:]...) }           | none
          func (b *box) del(i, j int) { b.s = append(b.s[:i], b.s[j+1:]...) }        | its capacity may matter
          func (b *box) del(i uint8) { b.s = append(b.s[:i], b.s[i+1:]...) }         | its capacity may matter
          func (b *box) del(i int, t []int) { b.s = append(b.s[:i], t[i+1:]...) }    | its capacity may matter
          func (b *box) order() { sort.Sort(sort.Reverse(sort.IntSlice(b.s))) }      | elements change and it is shared
          func (b *box) fork() *box { return &box{s: b.s} }                          | a copy that is appended to is made
          func (b *box) fork() *box { c := *b; return &c }                           | its struct may be copied
          func (b box) with(x int) box { b.add(x); return b }                        | its struct may be copied
          """)
  void aField(String others, String hazard) throws IOException {
    assertEquals(hazard, hazardIn(FIELD.formatted(others)));
  }

  private String hazardIn(String source) throws IOException {
    Files.writeString(root.resolve("go.mod"), "module m\ngo 1.26\n");
    Path file = Files.writeString(root.resolve("a.go"), source);
    DeclarationIndex code = Fixtures.appends(Fixtures.analyse(file)).get(0).code();
    Expr.Call append = Nodes.all(Expr.Call.class, code.root()).get(0);
    GrowthHazards.Hazard hazard = GrowthHazards.of(code, append.arguments().get(0));
    return hazard == null ? "none" : hazard.clause();
  }
}
