package noalias.analysis;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import noalias.site.Copy;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Home;
import noalias.site.storage.Storage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that would take a naive analysis for ever, or overflow its stack. */
class ExtremeCodeTest {
  private static final int LONG = 20_000;

  @Test
  void longChains() {
    assertFreed("", "_ = n" + " + n".repeat(LONG));
    assertFreed("", "_ = string(rune(n))" + " + string(rune(n))".repeat(LONG));
    assertFreed("", "if n > 0" + " && n > 1".repeat(LONG) + " {}");
    assertFreed("", "if n == 0 {}" + " else if n == 1 {}".repeat(LONG));
    assertFreed("type chain interface{ Next() chain }\nvar c chain", "c" + ".Next()".repeat(LONG));
  }

  @Test
  void typesThatDoubleAtEachLevel() {
    String defined = lines(90, i -> "type d%d struct{ a, b d%d }".formatted(i + 1, i));
    assertFreed("type d0 int\n" + defined, "var v []d90; v = append(v, d90{}); _ = len(v)", 2);
    String aliases =
        lines(
            90,
            i ->
                "type a%d = struct{ a, b a%d }\ntype b%1$d = struct{ a, b b%2$d }"
                    .formatted(i + 1, i));
    assertFreed("type a0 = int\ntype b0 = int\n" + aliases, "var x a90; var y b90 = x; _ = &y");
    String funcs = lines(90, i -> "type f%d = func(f%d, f%2$d)".formatted(i + 1, i));
    assertFreed("type f0 = int\n" + funcs, "_ = new(f90)");
    String instances = lines(90, i -> "type g%d[T any] struct{ a, b g%d[T] }".formatted(i + 1, i));
    assertFreed(
        "type g0[T any] struct{ v T }\n" + instances,
        "var v []g90[int]; v = append(v, g90[int]{})",
        2);
  }

  @Test
  void constantsThatDoubleAtEachLevel() {
    String texts = lines(200, i -> "const t%d = t%d + t%2$d".formatted(i + 1, i));
    String squares = lines(200, i -> "const q%d = q%d * q%2$d".formatted(i + 1, i));
    assertFreed(
        "const t0, q0, huge = \"x\", 3, 1e999999999 + 1<<9999999999\n" + texts + squares,
        "_, _, _ = t200, q200, huge");
  }

  @Test
  void bigCallerInlinesOnlyTheCheapest() {
    String callee = "func medium(n int) int { return n" + " + n".repeat(12) + " }\n";
    String filler = "n++\n".repeat(1700);
    assertEquals(List.of("missed inlined-call"), outcomes(callee, "n = medium(n)"));
    assertEquals(List.of("freed"), outcomes(callee, filler + "n = medium(n)"));
    String literal = ("func() {\n" + "n++\n".repeat(200) + "}()\n").repeat(9) + "var t []int\n";
    assertEquals(
        List.of("missed inlined-call", "missed inlined-call"),
        outcomes(callee, literal + "t = append(t, medium(n))"));
  }

  /**
   * The function has 15 nodes besides these: three for each {@code n++}, four for {@code n = -n}.
   */
  @Test
  void aCallerIsBigFromItsFiveThousandthNode() {
    String callee = "func medium(n int) int { return n" + " + n".repeat(12) + " }\n";
    String filler = "n++\n".repeat(1658) + "n = medium(n)\n";
    assertEquals(List.of("missed inlined-call"), outcomes(callee, filler + "n++; n++; n = -n"));
    assertEquals(List.of("freed"), outcomes(callee, filler + "n++; n = -n; n = -n"));
  }

  @Test
  void aDirectiveEndsAtASpaceAndNotAtATab() {
    String callee = "\nfunc id(n int) int { return n }";
    assertEquals(List.of("freed"), outcomes("//go:noinline " + callee, "n = id(n)"));
    assertEquals(List.of("missed inlined-call"), outcomes("//go:noinline\t" + callee, "n = id(n)"));
  }

  @Test
  void aRingOfFunctionsIsInlinedOnlyAsFarAsItMatters() {
    String ring =
        lines(3000, i -> "func r%d(s []int) { s[0]++; r%d(s) }".formatted(i, (i + 1) % 3000));
    assertEquals(List.of("missed inlined-call"), outcomes(ring, "r0(nil)"));
  }

  @Test
  void longChainsOfEmbeddingAndOfVariables() {
    String structs = lines(3000, i -> "type t%d struct{ t%d }".formatted(i + 1, i));
    assertFreed("type t0 struct{ x int }\nvar t t3000\n" + structs, "t.x++\n".repeat(300));
    String faces = lines(LONG, i -> "type i%d interface{ i%d; M%1$d() }".formatted(i + 1, i));
    assertFreed("type i0 interface{ M0() }\n" + faces, "var i i" + LONG + "; i.M0()");
    String copies = lines(LONG, i -> "v%d := v%d; v%1$d.M()".formatted(i + 1, i));
    assertFreed("type t int\nfunc (t) M()", "var v0 interface{ M() } = t(0)\n" + copies);
  }

  @Test
  void inliningThatMultipliesIsRefused() {
    String closures = lines(60, i -> "c%d := func() { c%d(); c%2$d() }".formatted(i + 1, i));
    assertEquals(
        List.of("cannot check f: inlining multiplies its size past the limit"),
        outcomes("", "c0 := func() { n++ }\n" + closures + "c60()"));
  }

  @Test
  void aChainOfSmallFunctionsPastTheLimitIsRefused() {
    String chain = lines(100_001, i -> "func c%d() { c%d() }".formatted(i + 1, i));
    assertEquals(
        List.of("cannot check f: its calls chain through more than 100000 small functions"),
        outcomes("func c0() {}\n" + chain, "c100001()"));
  }

  @Test
  void manyFunctionsFindTheirOwnCallers() {
    String builders =
        lines(
            40,
            i ->
                "func b%d() func() { return func() { var s []int; s = append(s, id(1)) } }"
                    .formatted(i));
    String source = "func id(n int) int { return n }\nvar kept = b30()\n" + builders;
    FileSites analysis = Analyses.of(source);
    List<Site> copied =
        analysis.sites().stream().filter(site -> !analysis.copies().get(site).isEmpty()).toList();
    assertEquals(List.of("b30"), copied.stream().map(Site::function).toList());
  }

  @Test
  void anArrayIsFollowedThroughOnlySoManyCallees() {
    String chain =
        lines(100, i -> "//go:noinline\nfunc c%d(s []int) { c%d(s) }".formatted(i + 1, i));
    for (Map.Entry<String, Home> call :
        Map.of("c9", Home.BUFFER, "c100", Home.UNKNOWN).entrySet()) {
      String source =
          chain
              + "func c0([]int) {}\nfunc f() { var s []int; s = append(s, 1); "
              + call.getKey()
              + "(s) }";
      Storage storage = Analyses.of(source).declarations().get(0).storage();
      GrownSlice slice = requireNonNull(storage.slices(Storage.Setting.OWN_BODY)).get(0);
      assertEquals(call.getValue(), slice.appends().get(0).home());
    }
  }

  @Test
  void aConstraintWhoseInterfacesForkAndMeetAgain() {
    String faces =
        lines(
            90,
            i ->
                "type a%d interface{ a%d; b%2$d }\ntype b%1$d interface{ a%2$d; b%2$d }"
                    .formatted(i + 1, i));
    String source =
        faces
            + "type a0 interface{}\ntype b0 interface{}\n"
            + "func g[T a90](x T) []T { return append([]T{}, x) }\n"
            + "func f() { g(new(int)); g(new(string)) }";
    FileSites file = Analyses.of(source);
    List<Copy> copies = requireNonNull(file.copies().get(file.sites().get(0)));
    assertEquals(1, copies.stream().filter(copy -> copy.kind() == Copy.Kind.SHAPE).count());
  }

  @Test
  void aSliceKeepsAHundredCausesOfAKind() {
    String source = "func f() { var s []int\n" + "_ = s[0]\n".repeat(500) + "s = append(s, 1) }";
    assertEquals(100, Analyses.of(source).sites().get(0).causes().size());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type e e",
        "type e = []e2\ntype e2 = e3\ntype e3 = e2",
        "type e struct{ self e }",
        "type e [1]e",
        "type e [len(e{})]*int",
        "type e struct{ next grows[int] }\ntype grows[T any] struct{ next grows[[1]T] }",
        "const c = c\ntype e [c]*int",
        "type e interface{ e }",
      })
  void cyclicDeclarationsAreNeverFreed(String declarations) {
    List<String> outcomes =
        Analyses.outcomes(
            Analyses.of(declarations + "\nfunc f(v e) { var s []e; s = append(s, v) }"));
    assertEquals(1, outcomes.size(), outcomes.toString());
    assertEquals(false, outcomes.get(0).equals("freed"));
  }

  @Test
  void aTypeParameterThatConstrainsItself() {
    String source =
        "func f[T T, U [1]U](t T, u U) { var s []T; s = append(s, t); var v []U; v = append(v, u) }";
    assertEquals(
        Collections.nCopies(2, "unknown type-parameter"), Analyses.outcomes(Analyses.of(source)));
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  private static void assertFreed(String declarations, String statements) {
    assertFreed(declarations, statements, 1);
  }

  private static void assertFreed(String declarations, String statements, int sites) {
    assertEquals(Collections.nCopies(sites, "freed"), outcomes(declarations, statements));
  }

  private static List<String> outcomes(String declarations, String statements) {
    String function = "\nfunc f(n int) { var s []int\n" + statements + "\ns = append(s, 1) }";
    return Analyses.outcomes(Analyses.of(declarations + function));
  }
}
