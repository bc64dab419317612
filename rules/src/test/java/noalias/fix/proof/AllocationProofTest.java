package noalias.fix.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static noalias.fix.proof.AllocationRisk.CALLER_GROWS_ON;
import static noalias.fix.proof.AllocationRisk.CALLER_KEEPS;
import static noalias.fix.proof.AllocationRisk.CANNOT_TELL;
import static noalias.fix.proof.AllocationRisk.ENDS_CALLERS_INLINING;
import static noalias.fix.proof.AllocationRisk.ENDS_INLINING;
import static noalias.fix.proof.AllocationRisk.GROWS_ON;
import static noalias.fix.proof.AllocationRisk.LEAVES_CALLERS_STACK;
import static noalias.fix.proof.AllocationRisk.LEAVES_STACK;
import static noalias.fix.proof.AllocationRisk.MISCOMPILED;
import static noalias.fix.proof.AllocationRisk.OTHER_STEPS;
import static noalias.fix.proof.AllocationRisk.SECOND_ARRAY;
import static noalias.fix.proof.AllocationRisk.STARTS_INLINING;
import static noalias.fix.proof.AllocationRisk.STOPS_FREEING;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.FutureTask;
import noalias.parse.DeepStack;
import noalias.query.DeclarationIndex;
import noalias.rules.Fixtures;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** In each function, {@code «old|new»} is what the fix replaces. Other code follows a ¶. */
class AllocationProofTest {
  private static final String PRELUDE =
      "package proof\nimport (\"errors\"; \"slices\"; \"example.com/missing\")\n";
  private static final String NOINLINE = "//go:noinline\n";
  private static final String GUARD = "«|if len(in) > 0 { s = make([]int, 0, len(in)) }»\n";
  private static final String LOOP = "for _, v := range in { s = append(s, v) }\n";

  @Test
  void anExactMakeIsSafeWhereverTheSliceGoes() {
    for (String end :
        List.of(
            "return s",
            "kept = s; return nil",
            "read(s); return nil",
            "return same(s)",
            "s = []int{1}; return s")) {
      String function = "func f(in []int) []int { var s []int\n" + GUARD + LOOP + end + " }";
      assertReserving(null, function);
      assertReserving(null, NOINLINE + function);
    }
    assertReserving(null, "func f(in []int) (s []int) {\n" + GUARD + LOOP + "return }");
    assertReserving(
        null,
        "func f[T any](in []T) []T { s := «[]T{}|make([]T, 0, len(in))»\n" + LOOP + "return s }");
    assertReserving(
        null, NOINLINE + "func f(in []int) { var s []int\n" + GUARD + LOOP + "missing.Use(s) }");
  }

  @Test
  void aConstantStackArrayIsNotGivenUp() {
    String function =
        "func f(in []int) int { s := make([]int, 0, «%d|len(in)»)\n" + LOOP + "return read(s) }";
    assertReserving(LEAVES_STACK, NOINLINE + function.formatted(64));
    assertReserving(null, NOINLINE + function.formatted(4));
    String returned =
        "func f(in []int) []int { s := make([]int, 0, «64|len(in)»)\n" + LOOP + "return s }";
    assertReserving(LEAVES_CALLERS_STACK, returned);
    assertReserving(null, NOINLINE + returned);
  }

  @Test
  void aMakeMustNotOutliveItsIteration() {
    String function =
        "func f(all [][]int) { %s\nfor _, in := range all { %s\n" + GUARD + LOOP + "read(s) } }";
    assertReserving(LEAVES_STACK, NOINLINE + function.formatted("var s []int", "s = nil"));
    assertReserving(null, NOINLINE + function.formatted("", "var s []int"));
  }

  @Test
  void onlyAnErrorMayGoAroundTheMove() {
    String function =
        NOINLINE
            + "func f(in []int, err error) ([]int, error) { var s []int\n"
            + GUARD
            + LOOP
            + "%s\nreturn s, nil }";
    assertReserving(LEAVES_STACK, function.formatted("if s[0] < 0 { return nil, nil }"));
    assertReserving(null, function.formatted("if len(s) == 0 { return nil, nil }"));
    assertReserving(null, function.formatted("if err != nil { return nil, err }"));
    assertReserving(null, function.formatted("if s[0] < 0 { return nil, errors.New(\"\") }"));
    String stored =
        NOINLINE + "func f(in []int) { var s []int\n" + GUARD + LOOP + "if %s { kept = s } }";
    assertReserving(LEAVES_STACK, stored.formatted("s[0] > 0"));
    assertReserving(null, stored.formatted("len(s) > 0"));
  }

  @Test
  void theFirstArrayMustGo() {
    assertReserving(
        SECOND_ARRAY, "func f(in []int) { s := make([]int, 0, 4)\n" + GUARD + LOOP + "kept = s }");
  }

  @Test
  void anAliasMustNotGrowOn() {
    String function = "func f(in []int, h *holder) { var s []int\n" + GUARD + LOOP + "%s }";
    assertReserving(GROWS_ON, function.formatted("t := s; kept = append(t, 1)"));
    assertReserving(GROWS_ON, function.formatted("p := &holder{s}; kept = append(p.s, 1)"));
    assertReserving(GROWS_ON, function.formatted("h.s = s; h.s = append(h.s, 1)"));
    assertReserving(CALLER_GROWS_ON, function.formatted("kept = longer(s)"));
    assertReserving(null, function.formatted("h.s = append(h.s, s...)"));
  }

  @Test
  void aCallerMustNotGrowTheResultOn() {
    String function =
        NOINLINE
            + "func f(in []int) ([]int, []int) { var s []int\n"
            + GUARD
            + LOOP
            + "return s, nil }\n¶func g(h *holder) { %s }\n"
            + "func first() []int { s, _ := f(nil); return s }\n"
            + "func second() []int { _, s := f(nil); return s }";
    for (String grows :
        List.of(
            "s, _ := f(nil); kept = append(s, 1)",
            "kept = append(first(), 1)",
            "kept = longer(first())",
            "h.s = first(); h.s = append(h.s, 1)",
            "h.s, _ = f(nil); h.s = append(h.s, 1)",
            "s := first(); h.s = s; h.s = append(h.s, 1)",
            "s := first(); go func() { kept = append(s, 1) }()")) {
      assertReserving(CALLER_GROWS_ON, function.formatted(grows));
    }
    for (String leaves :
        List.of(
            "_, s := f(nil); kept = append(s, 1)",
            "_, h.s = f(nil); h.s = append(h.s, 1)",
            "kept = append(second(), 1)",
            "kept = append(kept, first()...)",
            "first := h.s; kept = append(first, 1)")) {
      assertReserving(null, function.formatted(leaves));
    }
  }

  @Test
  void aMethodAndAGenericFunctionHaveCallersToo() {
    String body = " { var s []int\n" + GUARD + LOOP + "return s }\n¶";
    String method = "func (h *holder) f(in []int) []int" + body;
    String twin = "func (pair) f([]int) []int { return nil }\n";
    assertReserving(CALLER_GROWS_ON, method + "var all = append(new(holder).f(nil), 1)");
    assertReserving(null, method + twin + "var all = append(pair{}.f(nil), 1)");
    assertReserving(
        CALLER_GROWS_ON,
        ("func f[T any](in []int) []int" + body).replace("[]int", "[]T")
            + "var all = append(f(kept), 1)");
  }

  @Test
  void aMoveMustNotTakeTheRoomOfALaterAppend() {
    String function =
        NOINLINE
            + "func f(in []int) []int { var s []int\nif len(in) == 0 { return «s|nil» }\n"
            + LOOP
            + "%s }\n¶var all = %s";
    assertFreeing(null, function.formatted("return s", "f(nil)"));
    assertFreeing(CALLER_GROWS_ON, function.formatted("return s", "append(f(nil), 1)"));
    assertFreeing(GROWS_ON, function.formatted("t := s; return append(t, 1)", "f(nil)"));
  }

  @Test
  void aCopyKeepsTheBufferOfItsFirstIteration() {
    String function =
        "func f(in []int) (s []int) {\n"
            + GUARD
            + LOOP
            + "return }\n¶func g(all [][]int) { var last []int\n"
            + "for _, in := range all { read(last); %s }; opaque(len(last)) }\n"
            + "func h(in []int) []int { return f(in) }";
    assertReserving(CALLER_KEEPS, function.formatted("last = f(in)"));
    assertReserving(CALLER_KEEPS, function.formatted("last = h(in)"));
    assertReserving(null, function.formatted("s := f(in); read(s)"));
    assertReserving(null, function.formatted("kept = f(in)"));
    assertReserving(null, NOINLINE + function.formatted("last = f(in)"));
  }

  @Test
  void growHasNoBuffer() {
    String grow = "«|s = slices.Grow(s, len(in))»\n";
    String local = NOINLINE + "func f(in []int) { var s []int\n" + grow + LOOP + "%s }";
    assertReserving(LEAVES_STACK, local.formatted("read(s)"));
    assertReserving(null, local.formatted("kept = s"));
  }

  @Test
  void inliningMayEndOnlyIfItSavedNothing() {
    String loop = "for _, v := range in { s = append(s, opaque(v)) }\n";
    assertReserving(null, "func f(in []int) []int { var s []int\n" + GUARD + loop + "return s }");
    assertReserving(ENDS_INLINING, "func f(in []int) (s []int) {\n" + GUARD + loop + "return }");
    assertReserving(
        ENDS_INLINING,
        "func f(in []int) *holder { var s []int\n" + GUARD + loop + "return &holder{s} }");
    assertFreeing(
        STARTS_INLINING,
        "func f(in []int) { var s []int\n" + LOOP + "«opaque(1); opaque(2)|»\nkept = s }");
  }

  @Test
  void aCallerMustStayInlinable() {
    String function = "func f(in []int) []int { var s []int\n" + GUARD + LOOP + "return s }";
    String caller = "\n¶func g(in []int) *holder { %s return &holder{f(in)} }";
    assertReserving(null, function + caller.formatted(""));
    assertReserving(ENDS_CALLERS_INLINING, function + caller.formatted("in[0]++;".repeat(10)));
    assertReserving(ENDS_CALLERS_INLINING, function + caller.formatted("in = append(in, 1);"));
  }

  @Test
  void aCallerPastALimitLeavesTheFixUnproved() throws Exception {
    StringBuilder source =
        new StringBuilder("func f(in []int) []int { var s []int\n" + GUARD + LOOP + "return s }");
    source.append("\n¶func g() { _ = f(nil); c100001() }\nfunc c0() {}\n");
    for (int i = 0; i <= 100_000; i++) {
      source.append("func c%d() { c%d() }\n".formatted(i + 1, i));
    }
    FutureTask<?> check =
        new FutureTask<>(() -> assertReserving(CANNOT_TELL, source.toString()), null);
    DeepStack.FACTORY.newThread(check).start();
    check.get();
  }

  @Test
  void aLocalIsMovedWhereANamedResultWasNot() {
    String function =
        "func f(in []%s) «(s []%1$s) {|[]%1$s { var s []%1$s»\n" + LOOP + "return s }";
    assertFreeing(LEAVES_CALLERS_STACK, function.formatted("int"));
    assertFreeing(null, NOINLINE + function.formatted("int"));
    assertFreeing(null, function.formatted("wide"));
  }

  @Test
  void theSlicePassIsSwitchedOnOnlyWhereItIsRightAndPays() {
    String function =
        NOINLINE
            + "func f(in []%s) []%1$s { var s []%1$s\nif len(in) == 0 { return «s|nil» }\n"
            + "for _, v := range in { s = append(s, %s) }\n%s\nreturn s }";
    assertFreeing(null, function.formatted("pair", "v", ""));
    assertFreeing(MISCOMPILED, function.formatted("pair", "v", "p := &s[0].a; *p++"));
    assertFreeing(MISCOMPILED, function.formatted("pair", "v", "for range s { s = nil }"));
    assertFreeing(OTHER_STEPS, function.formatted("pair", "v, v, v", ""));
    assertFreeing(OTHER_STEPS, function.formatted("[5]int16", "v", ""));
  }

  @Test
  void whatWasFreedStaysFreed() {
    assertFreeing(
        STOPS_FREEING,
        NOINLINE + "func f(in []int) { var s []int\n«|small(1)»\n" + LOOP + "kept = s }");
  }

  private static void assertReserving(@Nullable AllocationRisk expected, String function) {
    assertObjection(expected, function, true);
  }

  private static void assertFreeing(@Nullable AllocationRisk expected, String function) {
    assertObjection(expected, function, false);
  }

  private static void assertObjection(
      @Nullable AllocationRisk expected, String function, boolean reserves) {
    String change = "«([^|]*)\\|([^»]*)»";
    byte[] text = (PRELUDE + function.replaceAll(change, "$1").replace("¶", "")).getBytes(UTF_8);
    DeclarationSites before =
        Fixtures.analyse(Fixtures.ROOT.resolve("testdata/rules/proof/added.go"), text)
            .declarations()
            .get(0);
    String fixed =
        function.replace(NOINLINE, "").replaceAll(change, "$2").replaceFirst("(?s)¶.*", "");
    DeclarationSites after = requireNonNull(before.revision().of(fixed, List.of()));
    List<Expr.Call> reserved =
        reserves ? List.of(((AppendSite) before.sites().get(0)).call()) : List.of();
    DeclarationIndex code = new DeclarationIndex(before.facts().get().file().text(), before);
    assertEquals(expected, AllocationProof.allocationRisk(code, after, reserved), function);
  }
}
