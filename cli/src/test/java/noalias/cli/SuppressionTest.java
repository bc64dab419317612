package noalias.cli;

import static noalias.cli.Project.NAMED_RESULT;
import static noalias.cli.Project.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuppressionTest extends ProjectTest {
  @Test
  void aDemandToFreeHoldsOutsideLoops() {
    project.write("a.go", "package p\nfunc f(s []int) {\ns = append(s, 1) //noalias:mustfree\n}\n");
    assertEquals(List.of("a.go:3 must-free"), project.run().findings());
  }

  @Test
  void aSliceThatIsNeverFreedHasItsCausesInJsonAndForAnIgnore() {
    project.write("a.go", Project.NEVER_FREED);
    assertEquals(List.of("a.go:7 preallocate"), project.run().findings());
    assertContains(project.run("--json").out(), "\"inlined-call\"");
    for (String comment : List.of("//noalias:ignore inlined-call", "//nolint:pointer-elements")) {
      project.write("a.go", Project.NEVER_FREED.replace("(s, x)", "(s, x) " + comment));
      assertEquals(List.of(), project.run().findings(), comment);
    }
  }

  /** The function is line 2, the slice's declaration 3, its loop 4 and its append 7. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3 | %s //nolint:prealloc // cold | true",
        "3 | %s //nolint:gosec, PreAlloc | true",
        "3 | %s //nolint | true",
        "3 | %s //nolint:all | true",
        "3 | %s //noalias:ignore cold | true",
        "3 | //nolint:prealloc~%s | true",
        "2 | //nolint:prealloc~// Names copies.~%s | true",
        "1 | //nolint:prealloc~%s | true",
        "7 | %s //nolint:prealloc | true",
        "2 | %s //nolint:prealloc | false",
        "3 | %s //nolint:makezero | false",
        "3 | %s //nolint:gosec // not prealloc | false",
        "3 | %s // see nolint:prealloc | false",
      })
  void aDeclinedPreallocationIsNotAdvisedInOtherWords(int line, String marked, boolean declined) {
    String filter =
        Project.NEVER_FREED.replace("string", "int").replace("println()", "if x > 0 { continue }");
    for (String source : List.of(Project.NEVER_FREED, filter)) {
      List<String> lines = new ArrayList<>(source.lines().toList());
      lines.set(line - 1, marked.formatted(lines.get(line - 1)).replace('~', '\n'));
      project.write("a.go", String.join("\n", lines));
      assertEquals(declined ? 0 : 1, project.run().findings().size(), lines::toString);
    }
  }

  @Test
  void aCommentForMakezeroStandsOnTheAppend() {
    String source =
        "package p\nfunc F(in []int) []int {\ns := make([]int, len(in)) %s\nfor _, v := range in {\ns = append(s, v) %s\n}\nreturn s\n}\n";
    project.write("a.go", source.formatted("//nolint:makezero", "//nolint:prealloc"));
    assertContains(project.run().out(), "(make-then-append)");
    project.write("a.go", source.formatted("", "//nolint:makezero"));
    assertFindings(project.run());
  }

  /** The package clause is line 1, the function 3, its loop 4 and its append 6. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "after | 6 | //noalias:ignore it is cold | ''",
        "after | 6 | //noalias:ignore | ''",
        "after | 6 | //noalias:ignore named-result it is cold | ''",
        "after | 6 | // noalias:ignore spread, named-result cold | ''",
        "above | 6 | //noalias:ignore [named-result] cold | ''",
        "above | 4 | //noalias:ignore cold | ''",
        "above | 3 | //noalias:ignore cold~// Odd is odd. | ''",
        "above | 1 | //noalias:ignore cold~ | ''",
        "after | 6 | //noalias:ignore spread cold | named-result unused-ignore",
        "after | 6 | //noalias:ignore named-reslut cold | named-result unused-ignore",
        "after | 6 | //noalias:ignore inlined_call cold | named-result unused-ignore",
        "after | 6 | //noalias:ignore InlinedCall cold | named-result unused-ignore",
        "after | 6 | //noalias:ignore spred cold | named-result unused-ignore",
        "after | 6 | //noalias:ignor cold | named-result unused-ignore",
        "after | 6 | //noalias:mustfre | named-result unused-ignore",
        "after | 6 | //noalias: is right about this | named-result",
        "after | 6 | //noalias:ignore aliases are fine | ''",
        "after | 6 | //noalias:ignore speed does not matter | ''",
        "above | 3 | //noalias:ignore cold~ | unused-ignore named-result",
        "above | 9 | //noalias:ignore cold | named-result unused-ignore",
        "after | 5 | //noalias:ignore cold | unused-ignore named-result",
        "after | 3 | //noalias:ignore cold | ''",
        "after | 6 | //nolint:gosec //noalias:ignore cold | ''",
        "after | 6 | // cold //noalias:ignore | ''",
        "above | 6 | //nolint:gosec //noalias:ignore | ''",
        "above | 6 | // do not write //noalias:ignore | named-result",
        "after | 6 | //nolint | ''",
        "after | 6 | //nolint // cold | ''",
        "after | 6 | //nolint:all | ''",
        "after | 6 | // nolint: prealloc, noalias // cold | ''",
        "above | 3 | //nolint:noalias | ''",
        "above | 1 | //nolint:noalias | ''",
        "after | 6 | //nolint:prealloc // not noalias | named-result",
        "after | 6 | //nolinter | named-result",
        "after | 6 | /* nolint */ | named-result",
        "after | 3 | //nolint | named-result",
        "after | 6 | ; _ = \"//nolint\" | named-result",
        "above | 6 | //lint:ignore noalias cold | ''",
        "after | 6 | //lint:ignore SA4010,named-result cold | ''",
        "above | 6 | //lint:ignore SA4010 noalias | named-result",
        "above | 3 | //lint:ignore noalias cold | named-result",
        "above | 9 | //lint:file-ignore noalias cold | ''",
      })
  void reachesAsFarAsInOtherLinters(String where, int line, String comment, String rules) {
    List<String> lines = new ArrayList<>(NAMED_RESULT.lines().toList());
    String code = lines.get(line - 1);
    lines.set(line - 1, where.equals("after") ? code + " " + comment : comment + "~" + code);
    for (String end : List.of("\n", "\r\n")) {
      String mark = end.length() == 2 ? "\uFEFF" : "";
      project.write("a.go", mark + String.join("~", lines).replace("~", end));
      List<String> found = project.run().findings();
      assertEquals(rules, String.join(" ", found).replaceAll("a\\.go:\\d+ ", ""));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF"})
  void aDirectiveOnTheFirstLineIsAboutTheLineBelow(String mark) {
    String code = "\npackage p; func F(xs []int) { for _, x := range xs { defer println(x) } }\n";
    project.write("a.go", mark + "//lint:ignore noalias cold" + code);
    assertFindings(project.run());
  }

  @Test
  void anIgnoreThatOnlyAllNeedsIsNotStale() {
    project.write("a.go", QUIET.replace("append(s, 1)", "append(s, 1) //noalias:ignore by design"));
    assertFindings(project.run());
    assertFindings(project.run("--disable", "not-local"));
    assertFindings(project.run("--all"), "a.go:15 pointer-elements", "a.go:15 preallocate-bound");
  }

  @Test
  void reportsAStaleIgnoreInAFileWithNoSites() {
    project.write("a.go", "package p\n\n//noalias:ignore named-reslut old\nfunc F() {}\n");
    assertContains(
        project.run().out(),
        "write `named-result` in this `//noalias:ignore`: there is no rule `named-reslut`");
    assertEquals(1, project.run().status());
    assertFindings(project.run("--disable", "unused-ignore"));
  }
}
