package noalias.fix.preallocate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Collectors;
import noalias.finding.AppendContext;
import noalias.fix.Edits;
import noalias.fix.Fix;
import noalias.query.AppendedSlice;
import noalias.query.length.FinalLength;
import noalias.rules.Fixtures;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In each body, a tilde ends a line, and @ appends to s. */
class SafeShapesTest {
  private static final String SOURCE =
      """
      package proof

      import (
      \t"errors"
      \t"sync"
      )

      //go:noinline
      func F(in []int, a, b int, u uint64, p *T, m map[int]int) ([]int, error) {
      %s
      }

      type T struct {
      \titems, more []int
      \tmu          sync.Mutex
      \thook        func()
      }

      var global map[int]int

      var errBad, errReset, errUnset = errors.New(""), errors.New(""), error(nil)
      var errNone error

      var calls int

      func count() int { calls++; return calls }
      func reset() { errReset = nil }

      func (t *T) Len() int { return len(t.items) }
      func (t *T) pop() { t.items = t.items[1:] }
      func double(x int) int { return 2 * x }
      func check(x int) error
      func forgive(err error) error { if err == nil { return err }; return nil }
      func wrap(err error) error { if err == nil { return nil }; return wrapped{err} }
      func evict() { delete(global, 1) }
      func again() { F(nil, 0, 0, 0, nil, nil) }

      type wrapped struct{ error }

      func (wrapped) Error() string
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          var s []int ~ for range in { @ } ~ return s, nil                         | s = slices.Grow(s, len(in))
          var s []int ~ for range a { @ } ~ return s, nil                          | s = slices.Grow(s, max(a, 0))
          s := []int{} ~ for i := range a { s = append(s, double(i)) } ~ return s, nil | s := make([]int, 0, max(a, 0))
          s := []int{} ~ for range u { @ } ~ return s, nil                         | s := make([]int, 0, u)
          s := []int{} ~ for i := a; i < b; i++ { @ } ~ return s, nil              | if b > a { s = make([]int, 0, b-a) }
          s := []int{} ~ for range a * b { @ } ~ return s, nil                     | s := make([]int, 0, max(a*b, 0))
          s := []int{a} ~ for i := 1; i < len(in); i++ { @ } ~ return s, nil       | s := make([]int, 0, max(len(in), 1)) s = append(s, a)
          s := []int{} ~ for i := range in { for j := range in { s = append(s, in[i]+in[j]) } } ~ return s, nil | s := make([]int, 0, len(in)*len(in))
          s := []int{} ~ t := 1 ~ for range p.items { @ } ~ return s, check(t)     | s := make([]int, 0, len(p.items))
          s := []int{} ~ for k := range m { s = append(s, double(k)) } ~ return s, nil | s := make([]int, 0, len(m))
          s := []int{} ~ for range in { if err := check(a); err != nil { return nil, wrap(err) }; @ } ~ return s, nil | s := make([]int, 0, len(in))
          s := []int{} ~ for range in { if a > 0 { return nil, errBad }; @ } ~ return s, nil | s := make([]int, 0, len(in))
          s := []int{} ~ for range a & -2 { @ } ~ return s, nil                    | s := make([]int, 0, max(a&-2, 0))
          s := []int{} ~ for k := range m { global[k] = 1; @ } ~ return s, nil     | s := make([]int, 0, len(m))
          switch { ~ case len(in) > 0: ~ var s []int ~ for range in { @ } ~ return s, nil } ~ return nil, nil | s := make([]int, 0, len(in))
          switch len(in) { ~ case 0: ~ default: ~ var s []int ~ for range in { @ } ~ return s, nil } ~ return nil, nil | s := make([]int, 0, len(in))
          if b <= a { b = a } ~ var s []int ~ for i := a; i <= b; i++ { @ } ~ return s, nil | s := make([]int, 0, b-a+1)
          if a <= 0 { a = 16 } ~ var s []int ~ for range a { @ } ~ return s, nil   | s := make([]int, 0, a)
          a = max(a, 1) ~ var s []int ~ for range a { @ } ~ return s, nil          | s := make([]int, 0, a)
          switch { ~ case a > 0: fallthrough ~ case len(in) > 0: ~ var s []int ~ for range in { @ } ~ return s, nil } ~ return nil, nil | s = slices.Grow(s, len(in))
          t := &T{} ~ for range in { t.more = append(t.more, 1) } ~ return t.more, nil | t.more = slices.Grow(t.more, len(in))
          t := &T{more: []int{}} ~ for range in { t.more = append(t.more, 1) } ~ return t.more, nil | t := &T{more: make([]int, 0, len(in))}
          """)
  void aSafeFixAdds(String body, String expected) {
    String source = source(body);
    Fix fix = requireNonNull(fixOf(source));
    assertTrue(fix.safe(), fix.risk());
    String added =
        new String(Edits.apply(source.getBytes(UTF_8), fix.edits()), UTF_8)
            .lines()
            .dropWhile(line -> !line.startsWith("func F"))
            .filter(line -> line.equals("}") || source.lines().noneMatch(line::equals))
            .takeWhile(line -> !line.startsWith("type"))
            .map(String::strip)
            .collect(Collectors.joining(" "));
    assertTrue(added.startsWith(expected + " }"), added);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s := []int{} ~ for i := range a { s = append(s, in[i]) } ~ return s, nil     | far more
          s := []int{} ~ for range a { check(1); @ } ~ return s, nil                   | far more
          s := []int{} ~ for range in { for range in { check(1); @ } } ~ return s, nil | far more
          s := []int{} ~ for i := a; i < b; i += 2 { @ } ~ return s, nil               | overflow
          s := []int{} ~ for i := 0; i < len(in); i += a { @ } ~ return s, nil         | overflow
          s := []int{} ~ for i := int8(0); i < 127; i += 10 { @ } ~ return s, nil      | overflow
          s := []int{} ~ for i := a; i < len(in)-1; i++ { @ } ~ return s, nil          | overflow
          s := []int{} ~ for i := uint64(1); i < u; i++ { @ } ~ return s, nil          | overflow
          s := []int{} ~ for i := 0; i < p.Len(); i++ { p.pop(); @ } ~ return s, nil   | may change
          s := []int{} ~ for i := 0; i < len(p.items); i++ { p.hook(); @ } ~ return s, nil | may change
          s := []int{} ~ for k := range m { global[k+1] = 1; @ } ~ return s, nil       | may change
          q := &in ~ s := []int{} ~ for i := 0; i < len(*q); i++ { in = nil; @ } ~ return s, nil | may change
          s := []int{} ~ for range in { if a > 0 { return nil, errNone }; @ } ~ return s, nil  | waste the room
          s := []int{} ~ for range in { if a > 0 { return nil, errReset }; @ } ~ return s, nil | waste the room
          s := []int{} ~ for range in { if a > 0 { return nil, errUnset }; @ } ~ return s, nil | waste the room
          s := []int{count()} ~ for range p.items { @ } ~ return s, nil                | would be read before
          s := []int{} ~ for range in { for range global { @ } } ~ return s, nil       | does not reach it
          q := in ~ go func() { q = nil }() ~ s := []int{} ~ for range m { for range q { @ } } ~ return s, nil | may change
          s := []int{} ~ for range global { evict(); @ } ~ return s, nil               | may change
          s := []int{} ~ for range in { @ } ~ p.mu.Lock() ~ for range m { @ } ~ return s, nil | may change
          s := []int{} ~ for range in { @ } ~ for range p.items { @ } ~ return s, nil  | could panic
          s := []int{a, double(a)} ~ p.mu.Lock() ~ for range m { @ } ~ return s, nil   | would be read before
          s := make([]int, 0, len(in)-1) ~ for range in { @ } ~ return s, nil          | may panic now
          s := []int{} ~ for range in { if err := check(a); err != nil { return nil, forgive(err) }; @ } ~ return s, nil | waste the room
          s := []int{} ~ for range in { if err := check(a); err != nil { return s, err }; @ } ~ return s, nil | unfinished
          s := []int{} ~ go func() { p.mu.Lock(); _ = len(s) }() ~ for range in { @ } ~ return s, nil | function literal
          s := []int{} ~ for range in { @; p.more = s } ~ return nil, nil              | shared while it grows
          s := []int{} ~ for range in { @ } ~ p.items = s ~ p.items = append(p.items, 1) ~ return nil, nil | appended to
          var t T ~ for range in { t.more = append(t.more, 1) } ~ _ = append(t.more, 2) ~ return t.more, nil | appended to
          t := &T{} ~ for range in { t.more = append(t.more, 1); t.pop() } ~ return t.more, nil | other code may hold
          s := func() []int { s := []int{}; s = append(s, in...); s = append(s, in...); return s }() ~ return s, nil | on one line
          s, _ := func() (s []int, _ int) { ~ defer func() { recover() }() ~ s = []int{7} ~ for range p.items { @ } ~ return ~ }() ~ return nil, check(len(s)) | recovered panic
          again() ~ var s []int ~ for range 100 { @ } ~ return nil, check(s[0])        | may recurse
          """)
  void anUnsafeFixSaysWhy(String body, String expected) {
    Fix fix = requireNonNull(fixOf(source(body)));
    assertFalse(fix.safe());
    assertTrue(requireNonNull(fix.risk()).contains(expected), fix.risk());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for i := int8(0); i != int8(a); i++ { @ }",
        "type name string ~ var n name ~ for range n { @ }",
        "for _, len := range [][]int{in, p.items} { s = append(s, len...) }",
        "for range 1 << 30 { s = append(s, 1, 2, 3) }"
      })
  void aCountThatWouldBeWrongOrNotCompileHasNoFix(String loop) {
    AppendedSlice slice =
        requireNonNull(siteOf(source("s := []int{} ~ " + loop + " ~ return s, nil")).slice());
    FinalLength length = FinalLength.of(slice);
    assertNull(length == null ? null : Preallocation.fix(slice, length));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          package proof ~ ~                    | package proof ~ ~ import ( ~ "slices" ~ "unicode/utf8" ~ ) ~ ~
          package proof;                       | package proof; ~ ~ import ( ~ "slices" ~ "unicode/utf8" ~ ) ~
          package proof ~ import _ "slices" ~  | package proof ~ import ( ~ "slices" ~ _ "slices" ~ "unicode/utf8" ~ ) ~
          """)
  void aFixAddsEveryImportThatItNeeds(String head, String expected) {
    String source =
        head.replaceAll(" ?~ ?", "\n")
            + "func F(t string) []int { var s []int; for range t { s = append(s, 1) }; return s }";
    Fix fix = requireNonNull(fixOf(source));
    String fixed = new String(Edits.apply(source.getBytes(UTF_8), fix.edits()), UTF_8);
    assertEquals(
        expected.replace(" ", ""),
        fixed.substring(0, fixed.indexOf("func")).replace("\n", "~").replaceAll("\\s", ""));
  }

  @ParameterizedTest
  @CsvSource({"int, true", "struct{}, false", "U, false"})
  void aLoopThatMayStopNeedsElementsThatTakeMemory(String element, boolean safe) {
    String source =
        """
        package proof
        func F[T any](in []T, f func(T) int) []int {
        s := []int{}
        for _, x := range in { s = append(s, f(x)) }
        return s
        }
        func caller[U any](in []%s) int { return len(F(in, nil)) }
        """;
    assertEquals(safe, requireNonNull(fixOf(source.formatted(element))).safe());
  }

  @ParameterizedTest
  @CsvSource({"int, true", "N, false"})
  void aTypeParameterIsNotCounted(String type, boolean counted) {
    String source =
        "package proof\nfunc F[N ~int | ~float64](a, b %s) (s []int) {\n".formatted(type)
            + "for i := a; i < b; i++ { s = append(s, 1) }\nreturn }\n";
    assertEquals(counted, siteOf(source).length() != null);
  }

  private static String source(String body) {
    return SOURCE.formatted(body.replace(" ~ ", "\n").replace("@", "s = append(s, 1)"));
  }

  private static @Nullable Fix fixOf(String source) {
    AppendedSlice slice = requireNonNull(siteOf(source).slice());
    return Preallocation.fix(slice, requireNonNull(FinalLength.of(slice)));
  }

  private static AppendContext siteOf(String source) {
    return Fixtures.appends(
            Fixtures.analyse(
                Fixtures.ROOT.resolve("testdata/rules/proof/added.go"), source.getBytes(UTF_8)))
        .get(0);
  }
}
