package noalias.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import noalias.finding.AppendContext;
import noalias.rules.Fixtures;
import noalias.site.AppendSite;
import noalias.syntax.Stmt;
import org.junit.jupiter.api.Test;

/** Loops that many slices share, and deep nests of them. */
class CrowdedLoopsTest {
  /** More than the limit on steps allows, if each slice reads the whole loop. */
  private static final int CROWD = 4000;

  @Test
  void everySliceOfAGuardedLoopGetsItsLength() {
    List<AppendContext> sites = inspectCrowd(i -> "if err != nil { return err }\n" + append(i));
    assertEquals(CROWD, sites.stream().filter(site -> site.length() != null).count());
  }

  @Test
  void aGuardEndsOnlyTheLengthsOfSlicesThatItCanCutShort() {
    List<AppendContext> sites =
        inspect(
            "var s0, s1 []int\nfor _, x := range v.in {\n"
                + append(0)
                + append(1)
                + "}\nif err != nil { return err }\nif len(v.in) > 9 { return nil }\n"
                + "for _, x := range v.in {\n"
                + append(1)
                + "}\n");
    assertNotNull(sites.get(0).length());
    assertNull(sites.get(1).length());
  }

  @Test
  void slicesThatEachReadTheWholeLoopMeetTheLimit() {
    List<AppendContext> sites =
        inspectCrowd(i -> append(i) + "if x < 0 { panic(x) } else { x++ }\n");
    List<Boolean> known = sites.stream().map(site -> site.length() != null).toList();
    assertEquals(List.of(true, false), List.of(known.get(0), Nodes.last(known)));
  }

  @Test
  void aLengthIsCountedThrough32Loops() {
    assertNotNull(inspect(nest(32)).get(0).length());
    assertNull(inspect(nest(33)).get(0).length());
  }

  @Test
  void theOutermostLoopIsTheFirstAfterTheDeclaration() {
    int depth = 70;
    List<AppendContext> sites =
        inspect(
            each(depth, i -> "var s" + i + " []int\nfor _, x := range v.in {\n" + append(i))
                + "}\n".repeat(depth));
    DeclarationIndex code = sites.get(0).code();
    List<Stmt.Range> loops = Nodes.all(Stmt.Range.class, code.root());
    for (int inner = 0; inner < depth; inner++) {
      AppendSite site = sites.get(inner).site();
      for (int outer = 0; outer < depth; outer++) {
        assertSame(
            outer <= inner ? loops.get(outer) : null,
            AppendedSlice.outermostLoop(code, site.call(), loops.get(outer).start() - 1));
      }
    }
  }

  private static String nest(int depth) {
    return "var s0 []int\n"
        + "for range 1 {\n".repeat(depth - 1)
        + "for _, x := range v.in {\n"
        + append(0)
        + "}\n".repeat(depth);
  }

  private static String append(int slice) {
    return "s%d = append(s%d, x)\n".formatted(slice, slice);
  }

  private static String each(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
  }

  /** One loop, with these statements for each slice of the crowd. */
  private static List<AppendContext> inspectCrowd(IntFunction<String> statements) {
    return inspect(
        each(CROWD, i -> "var s" + i + " []int\n")
            + "for _, x := range v.in {\n"
            + each(CROWD, statements)
            + "}\n");
  }

  private static List<AppendContext> inspect(String body) {
    String source =
        "package main\nfunc F(v *struct{ in []int }, err error) error {\n"
            + body
            + "return nil\n}\n";
    return Fixtures.appends(
        Fixtures.analyse(
            Fixtures.ROOT.resolve("testdata/fixes/untidy.go"), source.getBytes(UTF_8)));
  }
}
