package noalias.toolchain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.analysis.Analyzer;
import noalias.load.BuildContext;
import noalias.load.Loader;
import noalias.site.FileSites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Verdicts against made-up compiler output, which unlike the real one can disagree. */
class JudgeTest {
  private static final String FREED =
      """
      package p
      func F() []int {
      var s []int
      s = append(s, 1)
      return s
      }
      """;
  private static final String IN_LITERAL =
      """
      package p
      var G func() []int
      func F() {
      G = func() []int { var s []int
      s = append(s, 1)
      return s }
      }
      """;

  @TempDir private Path directory;

  @Test
  void agreesWithAProofAndAFreeingCall() throws IOException {
    assertEquals(
        Ruling.AGREE, rule(FREED, text(2, "F"), call(4, "growsliceNoAlias"), proof("4:11", "F")));
  }

  @Test
  void aProofOfAnInlinedCopyIsNoneOfTheFunctionsOwn() throws IOException {
    assertEquals(
        Ruling.disagree("not proved"),
        rule(FREED, text(2, "F"), text(9, "G"), call(4, "growsliceNoAlias"), proof("9:11", "G")));
  }

  @Test
  void aProvedAppendThatCallsPlainGrowsliceIsMissed() throws IOException {
    assertEquals(
        Ruling.disagree("missed, although proved"),
        rule(FREED, text(2, "F"), call(4, "growslice"), proof("4:11", "F")));
  }

  @Test
  void anUnprovedCopyElsewhereIsNoDisagreement() throws IOException {
    assertEquals(
        Ruling.AGREE,
        rule(FREED, text(2, "F"), text(9, "G"), call(4, "growslice"), proof("4:11", "F")));
  }

  @Test
  void aLiteralWhoseCopiesDifferIsNotCompared() throws IOException {
    assertEquals(Ruling.disagree("not proved"), rule(IN_LITERAL, text(4, "F.func1")));
    for (String copy : List.of("H.F.func1", "F.func1#EgQPb5sMwi8=#")) {
      assertEquals(
          Ruling.Kind.NOT_COMPARED,
          rule(IN_LITERAL, text(4, "F.func1"), text(4, copy), proof("5:11", copy)).kind());
    }
  }

  @Test
  void aLiteralWithNoBodyOfItsOwnIsJudgedByItsCopies() throws IOException {
    assertEquals(Ruling.AGREE, rule(IN_LITERAL, text(3, "F"), call(5, "growsliceBufNoAlias")));
    assertEquals(Ruling.disagree("missed"), rule(IN_LITERAL, text(3, "F"), call(5, "growslice")));
    assertEquals(
        Ruling.Kind.NOT_COMPARED,
        rule(IN_LITERAL, text(3, "F"), call(5, "growslice"), call(5, "growsliceNoAlias")).kind());
  }

  @Test
  void aDeferIsFoundByItsPhysicalPosition() throws IOException {
    String source = "package p\n//line a.y:9\nfunc F(f func()) { defer f() }\n";
    assertEquals(Ruling.AGREE, rule(source, "a.y:9[x.go:3:20]: open-coded defer"));
    assertEquals(Ruling.disagree("heap"), rule(source, "./x.go:3:20: heap-allocated defer"));
    assertEquals(Ruling.Kind.NOT_COMPARED, rule(source).kind());
  }

  @Test
  void countsInstructionsAndLinesButNotTheTestBuildAgain() {
    Answers answers =
        answers(
            text(2, "F"),
            call(4, "growslice"),
            call(4, "growslice"),
            call(5, "growsliceNoAlias"),
            proof("4:11", "F"),
            proof("5:11", "F"),
            "# p [p.test]",
            call(4, "growslice"));
    List<String> table =
        answers.emitted().render(Set.of()).stream().map(row -> row.replaceAll(" +", " ")).toList();
    assertEquals(List.of("growslice 2 1", "growsliceNoAlias 1 1"), table.subList(1, 3));
    assertEquals("hold a proof, yet do not free 1 50.00%", table.get(11));
  }

  private Ruling rule(String source, String... output) throws IOException {
    Files.writeString(directory.resolve("x.go"), source);
    Loader loader = new Loader(BuildContext.detect(directory, Map.of(), List.of()));
    FileSites analysis =
        new Analyzer(loader).analyze(loader.select(List.of("x.go"), false).files().get(0));
    return Judge.rule(Claim.allIn(analysis).get(0), answers(output));
  }

  private Answers answers(String... output) {
    Answers answers = new Answers();
    List.of(output).forEach(new Transcript(directory, answers, importPath -> {}));
    return answers;
  }

  private static String text(int line, String function) {
    return "\t0x0000 00000 (x.go:" + line + ")\tTEXT\tx.io/a%2eb." + function + "(SB), ABIInternal";
  }

  private static String call(int line, String callee) {
    return "\t0x0086 00134 (x.go:" + line + ")\tCALL\truntime." + callee + "(SB)";
  }

  private static String proof(String position, String function) {
    return "./x.go:"
        + position
        + ": alias analysis: append using non-aliased slice: append(s, 1) in func "
        + function;
  }
}
