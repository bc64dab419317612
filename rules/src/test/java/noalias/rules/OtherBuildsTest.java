package noalias.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A fix must also compile with the files and word sizes of the package's other builds. */
class OtherBuildsTest {
  private static final Path FILE = Fixtures.ROOT.resolve("testdata/rules/builds/added.go");
  private static final String FUNCTION =
      """
      package builds

      const own = 25 * 4
      const derived = 4 * size

      const (
      \tfirst = derived + iota
      \tsecond
      \tthird = own + iota
      \tfourth
      )

      type bounds struct {
      \tplain int
      \tmost  number
      \tall   []number
      }

      var limits bounds

      func f(n int, wide int64, text string) []int {
      \tout := []int{}
      \tfor %s {
      \t\tout = append(out, 1)
      \t}
      \treturn out
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          range n                            | if n > 0 {
          i := 50; i < own; i++              | out := make([]int, 0, own-50)
          i := 50; i < derived; i++          | unsafe: if size := derived - 50; size > 0 {
          i := 50; i < second; i++           | unsafe: if size := second - 50; size > 0 {
          i := 50; i < fourth; i++           | out := make([]int, 0, fourth-50)
          i := 16; i < len(table); i++       | unsafe: if size := len(table) - 16; size > 0 {
          range size                         | unsafe: if total := size; total > 0 {
          range count                        | unsafe: if count > 0 {
          range limits.most                  | unsafe: if limits.most > 0 {
          range limits.all[0]                | unsafe: if limits.all[0] > 0 {
          range limits.all                   | out := make([]int, 0, len(limits.all))
          range limits.plain                 | if limits.plain > 0 {
          range text                         | ''
          i := int64(1 << 31); i < wide; i++ | ''
          """)
  void theFirstNewLineIs(String loop, String expected) {
    assertFirstNewLine(expected, FUNCTION.formatted(loop));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          m := derived       | m      | unsafe: if size := m - 16; size > 0 {
          const m = derived  | m      | unsafe: if size := m - 16; size > 0 {
          var m [size]int    | len(m) | unsafe: if total := len(m) - 16; total > 0 {
          m := own           | m      | out := make([]int, 0, m-16)
          const m = own + 1  | m      | out := make([]int, 0, m-16)
          """)
  void aLocalIsAsPortableAsItsDeclaration(String declaration, String bound, String expected) {
    String source = FUNCTION.formatted("i := 16; i < " + bound + "; i++");
    assertFirstNewLine(expected, source.replace("\tout :=", "\t" + declaration + "\n\tout :="));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          out := []int{} ~ for _, row := range rows { ~ for range row { ~ out = append(out, 1) ~ } ~ } | ''
          out := []number{} ~ for range rows { ~ out = append(out, 1) ~ }                      | unsafe: out := make([]number, 0, len(rows))
          out := map[number]int{} ~ for i := range rows { ~ out[number(i)] = 1 ~ }             | unsafe: out := make(map[number]int, len(rows))
          out := []int{} ~ for _, set := range sets { ~ for k := range set { ~ out = append(out, k) ~ } ~ } | unsafe: total := 0
          """)
  void theTypesOfElementsAndKeysCountToo(String body, String expected) {
    assertFirstNewLine(
        expected,
        "package builds\n\nfunc f(rows [][size]int, sets []set) any {\n%s\nreturn out\n}\n"
            .formatted(body.replace(" ~ ", "\n")));
  }

  private static void assertFirstNewLine(String expected, String source) {
    String safe = firstNewLine(source, false);
    String any = firstNewLine(source, true);
    assertEquals(expected, safe.equals(any) ? safe : "unsafe: " + any);
  }

  private static String firstNewLine(String source, boolean unsafe) {
    FixedText fixed =
        Fixer.fix(
            Fixtures.analyse(FILE, source.getBytes(UTF_8)),
            Fixtures.DEFAULT,
            unsafe,
            finding -> true);
    return new String(fixed.text(), UTF_8)
        .lines()
        .filter(line -> !source.contains(line))
        .findFirst()
        .orElse("")
        .strip();
  }
}
