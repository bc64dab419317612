package noalias.toolchain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import noalias.analysis.Analyzer;
import noalias.load.BuildContext;
import noalias.load.Loader;
import noalias.report.FileNames;
import noalias.site.FileSites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Verdicts against made-up compiler output, which unlike the real one can disagree. */
class FileVerifierTest {
  private static final String FREED =
      """
      package p
      func F() []int {
      var s []int
      s = append(s, 1)
      return s
      }
      """;
  private static final String INLINED =
      """
      package p
      func F() (s []int) {
      s = append(s, 1)
      return
      }
      func G() []int { return F() }
      """;
  private static final String GENERIC =
      """
      package p
      //go:noinline
      func F[E any](e E) []E { var s []E
      s = append(s, e)
      return s }
      var _, _ = F(1), F("")
      """;

  @TempDir private Path directory;
  private boolean silent;

  @Test
  void agreesWithAProofAndAFreeingCall() throws IOException {
    assertEquals("AGREE", rule(FREED, text(2, "F"), call(4, "growsliceNoAlias"), proof("4:11")));
    assertFalse(silent);
  }

  @Test
  void aProofAloneLeavesTheGatesUnchecked() throws IOException {
    assertEquals("NOT_COMPARED", rule(FREED, text(2, "F"), proof("4:11")));
  }

  @Test
  void aProofElsewhereIsNoneOfItsOwn() throws IOException {
    assertEquals("DISAGREE", rule(FREED, text(2, "F"), proof("9:11")));
  }

  @Test
  void aProvedAppendThatCallsPlainGrowsliceIsMissed() throws IOException {
    assertEquals("DISAGREE", rule(FREED, text(2, "F"), call(4, "growslice"), proof("4:11")));
  }

  @Test
  void silenceAgreesWithNothing() throws IOException {
    assertEquals("NOT_COMPARED NOT_COMPARED", rule(INLINED));
    assertTrue(silent);
  }

  @Test
  void aCopyIsComparedWithTheCallInItsCaller() throws IOException {
    String[] own = {text(2, "F"), call(3, "growslice"), text(6, "G")};
    assertEquals("AGREE AGREE", rule(INLINED, String.join("\n", own), call(3, "growsliceNoAlias")));
    assertEquals("AGREE DISAGREE", rule(INLINED, String.join("\n", own), call(3, "growslice")));
  }

  @Test
  void aCopyThatIsNotListedIsADisagreement() throws IOException {
    assertEquals(
        "AGREE NOT_COMPARED DISAGREE",
        rule(INLINED, text(2, "F"), text(9, "H"), call(3, "growsliceNoAlias")));
  }

  @Test
  void shapesAreToldApartByTheirSymbols() throws IOException {
    String ints = text(3, "F[go.shape.int]");
    String strings = text(3, "F[go.shape.string]");
    String frees = call(4, "growsliceNoAlias");
    String plain = call(4, "growslice");
    assertEquals("UNKNOWN AGREE AGREE", rule(GENERIC, ints, frees, strings, plain, proof("4:11")));
    assertEquals(
        "UNKNOWN DISAGREE DISAGREE", rule(GENERIC, ints, plain, strings, frees, proof("4:11")));
  }

  @Test
  void aCapturedSliceIsJudgedByItsInlinedCopy() throws IOException {
    String source =
        "package p\nfunc F() []int { var s []int\nfunc() { s = append(s, 1) }()\nreturn s }";
    assertEquals("AGREE AGREE", rule(source, text(2, "F"), call(3, "growsliceBufNoAlias")));
    assertEquals("DISAGREE DISAGREE", rule(source, text(2, "F"), call(3, "growslice")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"CALL\t", "Call\t", "JAL\tX1, "})
  void readsTheCallOfEveryArchitecture(String instruction) throws IOException {
    String call = call(4, "growsliceNoAlias").replace("CALL\t", instruction);
    assertEquals("AGREE", rule(FREED, text(2, "F"), call, proof("4:11")));
  }

  @Test
  void aDeferIsFoundByItsPhysicalPositionAndMustMatchEveryShape() throws IOException {
    String source = "package p\n//line a.y:9\nfunc F(f func()) { defer f() }\n";
    String open = "a.y:9[x.go:3:20]: open-coded defer";
    assertEquals("AGREE", rule(source, text(3, "F"), open));
    assertEquals(
        "DISAGREE", rule(source, text(3, "F"), open, "./x.go:3:20: stack-allocated defer"));
    assertEquals("NOT_COMPARED", rule(source, text(3, "F")));
  }

  @Test
  void countsInstructionsAndLinesButNotTheTestBuildAgain() {
    CompilerOutput answers =
        answers(
            text(2, "F"),
            call(4, "growslice"),
            call(4, "growslice"),
            call(5, "growsliceNoAlias"),
            proof("4:11"),
            proof("5:11"),
            "# p [p.test]",
            call(4, "growslice"));
    List<String> table =
        answers.emitted().render(Set.of()).stream().map(row -> row.replaceAll(" +", " ")).toList();
    assertEquals(List.of("growslice 2 1", "growsliceNoAlias 1 1"), table.subList(1, 3));
    assertEquals("hold a proof, yet do not free 1 50.00%", table.get(11));
  }

  /** The rulings on the site and then on its copies. */
  private String rule(String source, String... output) throws IOException {
    Files.writeString(directory.resolve("x.go"), source);
    Loader loader = new Loader(BuildContext.detect(directory, Map.of(), List.of()));
    FileSites analysis =
        new Analyzer(loader).analyze(loader.select(List.of("x.go"), false).files().get(0));
    return FileVerifier.rule(
            analysis, answers(output), new FileNames(directory), () -> silent = true)
        .stream()
        .map(entry -> entry.kind().name())
        .collect(Collectors.joining(" "));
  }

  private CompilerOutput answers(String... output) {
    CompilerOutput answers = new CompilerOutput();
    String.join("\n", output)
        .lines()
        .forEach(new CompilerOutputParser(directory, answers, importPath -> {}));
    return answers;
  }

  private static String text(int line, String function) {
    return "\t0x0000 00000 (x.go:" + line + ")\tTEXT\tx.io/a%2eb." + function + "(SB), ABIInternal";
  }

  private static String call(int line, String callee) {
    return "\t0x0086 00134 (x.go:" + line + ")\tCALL\truntime." + callee + "(SB)";
  }

  private static String proof(String position) {
    return "./x.go:"
        + position
        + ": alias analysis: append using non-aliased slice: append(s, 1) in func F";
  }
}
