package noalias.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import noalias.finding.DeclarationContext;
import noalias.finding.Finding;
import noalias.finding.RuleOptions;
import noalias.fix.Fix;
import noalias.fix.Patch;
import noalias.parse.GoParser;
import noalias.site.FileSites;
import noalias.site.Verdict;
import noalias.source.SourceText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FixerTest {
  private static final Path SCRATCH = Fixtures.ROOT.resolve("testdata/fixes/untidy.go");
  private static final String NAMED =
      """
      //go:noinline
      func F%d(in chan int) (out []int) {
      	for v := range in {
      		out = append(out, v)
      	}
      	return
      }
      """;

  @Test
  void slicesOfOneNameEachCountTowardTheLimit() {
    String literal =
        "func(in []int) (out []int) { for _, v := range in { out = append(out, v) }; return },\n";
    for (int count :
        List.of(DeclarationContext.MOST_FIXED_SLICES, DeclarationContext.MOST_FIXED_SLICES + 1)) {
      String source = "package main\nvar _ = []any{\n" + literal.repeat(count) + "}\n";
      List<Finding> findings =
          Rules.check(Fixtures.analyse(SCRATCH, source.getBytes(UTF_8)), Fixtures.DEFAULT);
      assertEquals(count, findings.size());
      assertEquals(count <= DeclarationContext.MOST_FIXED_SLICES, findings.get(0).fix() != null);
    }
  }

  /** The fixes of a profile go into one patch, and each is proved on the function as it stands. */
  @Test
  void twoSafeFixesShareAPatchOnlyIfTheFunctionIsNotInlined() {
    String function =
        """
        func F(xs []int) ([]int, []int) {
        	k := 2
        	a := []int{}
        	for _, x := range xs {
        		a = append(a, x+k)
        	}
        	k++
        	b := []int{}
        	for _, x := range xs {
        		b = append(b, x*k)
        	}
        	return a, b
        }
        """;
    assertEquals(List.of(true, false), addSafeFixesToOnePatch(function));
    assertEquals(List.of(true, true), addSafeFixesToOnePatch("//go:noinline\n" + function));
  }

  private static List<Boolean> addSafeFixesToOnePatch(String function) {
    FileSites file = Fixtures.analyse(SCRATCH, ("package main\n" + function).getBytes(UTF_8));
    Patch patch = new Patch();
    return Rules.check(file, Fixtures.DEFAULT).stream()
        .map(Finding::fix)
        .filter(Fix::safe)
        .map(patch::add)
        .toList();
  }

  static List<Path> fixtures() throws IOException {
    return Fixtures.in("fixes");
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void fixesGiveTheGoldenFiles(Path file) throws IOException {
    String source = read(file);
    String safe = fix(file, source, Fixtures.ALL);
    compare(Path.of(file + ".golden"), source, safe);
    compare(Path.of(file + ".unsafe"), safe, fix(file, source, Fixtures.ALL, true));
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void aSecondRunChangesNothingAndNoCommentIsLost(Path file) throws IOException {
    for (RuleOptions options : List.of(Fixtures.DEFAULT, Fixtures.ALL)) {
      String once = fix(file, read(file), options);
      assertEquals(once, fix(file, once, options));
      assertEquals(comments(file, read(file)), comments(file, once));
    }
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void lineEndsAndTheByteOrderMarkAreKept(Path file) throws IOException {
    UnaryOperator<String> windows = text -> "\uFEFF" + text.stripTrailing().replace("\n", "\r\n");
    assertEquals(
        windows.apply(fix(file, read(file), Fixtures.ALL)),
        fix(file, windows.apply(read(file)), Fixtures.ALL));
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void indentationMakesNoDifference(Path file) throws IOException {
    String flat = read(file).replace("\t", "");
    assertEquals(
        fix(file, read(file), Fixtures.ALL).replaceAll("[ \t]", ""),
        fix(file, flat, Fixtures.ALL).replaceAll("[ \t]", ""));
  }

  @Test
  void onlyWantedFindingsAreFixed() {
    FixedText fixed =
        Fixer.fix(
            analyse(functions(3)), Fixtures.DEFAULT, false, each -> each.function().equals("F1"));
    assertEquals(1, fixed.fixes());
    assertEquals(1, new String(fixed.text(), UTF_8).split("var outBuf", -1).length - 1);
  }

  @Test
  void aCountWhoseTypeVariesByPlatformIsNotAddedToALength(@TempDir Path module) throws IOException {
    Files.writeString(module.resolve("go.mod"), "module m\n\ngo 1.26\n");
    Files.writeString(module.resolve("width_linux.go"), "package m\n\ntype width = int\n");
    String source =
        """
        package m

        //go:noinline
        func F(n width, in []int) []*int {
        \tout := []*int{}
        \tfor range n {
        \t\tout = append(out, nil)
        \t}
        \tfor range in {
        \t\tout = append(out, nil)
        \t}
        \treturn out
        }
        """;
    assertTrue(fix(module.resolve("a.go"), source, Fixtures.DEFAULT).contains("max(n, 0)+len(in)"));
    Files.writeString(module.resolve("width_windows.go"), "package m\n\ntype width = uint32\n");
    assertEquals(source, fix(module.resolve("a.go"), source, Fixtures.DEFAULT));
  }

  @Test
  void aNameThatThePackageRedeclaresIsNotUsed() {
    String source =
        """
        package main

        func F(in []int) []int {
        	out := []int{}
        	for _, v := range in {
        		out = append(out, note(v))
        	}
        	return out
        }
        """;
    assertTrue(fix(SCRATCH, source, Fixtures.ALL).contains("len(in)"));
    String shadowed = source + "\nfunc len([]int) int { return -1 }\n";
    assertEquals(shadowed, fix(SCRATCH, shadowed, Fixtures.ALL));
  }

  @Test
  void aNewVariableDoesNotHideANewImport() {
    String source =
        """
        package main

        func F(sizes []int, cut func() [][]int) []int {
        	for _, slice := range cut() {
        		sizes = append(sizes, len(slice))
        	}
        	return sizes
        }
        """;
    assertTrue(fix(SCRATCH, source, Fixtures.ALL, true).contains("slices.Grow(sizes, len(items))"));
  }

  @Test
  void aFixThatLosesAnotherFreedAppendIsNotOffered() {
    // At some size, dropping the assignment makes F cheap enough to be inlined in G's loop.
    String template =
        """
        package main

        func F(in chan int) int {
        	var out []int
        	out = nil
        	for v := range in {
        		out = append(out, v)
        	}
        %s	return len(out)
        }

        func G(in chan int) []int {
        	var counts []int
        	for range in {
        		counts = append(counts, F(in))
        	}
        	return counts
        }
        """;
    int refused = 0;
    for (int padding = 15; padding < 25; padding++) {
      String source = template.formatted("\ttrace++\n".repeat(padding));
      String fixed = fix(SCRATCH, source, Fixtures.DEFAULT);
      assertEquals(lastVerdict(source), lastVerdict(fixed));
      refused += fixed.equals(source) ? 1 : 0;
    }
    assertEquals(1, refused);
  }

  private static Verdict lastVerdict(String source) {
    return analyse(source).declarations().get(1).sites().get(0).verdict();
  }

  @Test
  void theNumberOfAnalysesDoesNotGrowWithTheFile() {
    FileSites file = analyse(functions(200));
    AtomicInteger analyses = new AtomicInteger();
    FileSites counted =
        new FileSites(
            file.source(),
            file.declarations(),
            file.failures(),
            text -> {
              analyses.incrementAndGet();
              return file.reanalysis().apply(text);
            });
    assertEquals(200, Fixer.fix(counted, Fixtures.DEFAULT, false, finding -> true).fixes());
    assertEquals(1, analyses.get());
  }

  private static String functions(int count) {
    StringBuilder source = new StringBuilder("package main\n");
    for (int i = 0; i < count; i++) {
      source.append('\n').append(NAMED.formatted(i));
    }
    return source.toString();
  }

  private static FileSites analyse(String source) {
    return Fixtures.analyse(SCRATCH, source.getBytes(UTF_8));
  }

  private static String fix(Path file, String source, RuleOptions options) {
    return fix(file, source, options, false);
  }

  private static String fix(Path file, String source, RuleOptions options, boolean unsafe) {
    FileSites sites = Fixtures.analyse(file, source.getBytes(UTF_8));
    return new String(Fixer.fix(sites, options, unsafe, finding -> true).text(), UTF_8);
  }

  private static String read(Path file) throws IOException {
    return Files.readString(file).replace("\r\n", "\n");
  }

  private static void compare(Path golden, String unchanged, String actual) throws IOException {
    if (Fixtures.UPDATE) {
      Files.deleteIfExists(golden);
      if (!actual.equals(unchanged)) {
        Files.writeString(golden, actual);
      }
    }
    assertEquals(Files.exists(golden) ? read(golden) : unchanged, actual);
  }

  private static List<String> comments(Path file, String source) {
    SourceText text = new SourceText(file, source.getBytes(UTF_8));
    return GoParser.comments(text).stream()
        .map(comment -> text.slice(comment.start(), comment.end()))
        .sorted()
        .toList();
  }
}
