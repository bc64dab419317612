package noalias.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.finding.AppendRule;
import noalias.finding.DeclarationRule;
import noalias.finding.DeferRule;
import noalias.finding.Finding;
import noalias.finding.Message;
import noalias.finding.Related;
import noalias.finding.ReportScope;
import noalias.finding.RuleOptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
  private static final Pattern WANT =
      Pattern.compile("// want (all )?(\\w+ [\\w-]+) `(.*?)`(?= // want |$)");

  static List<Path> fixtures() throws IOException {
    return Fixtures.in("rules");
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void theDefaultReportIsWhatTheCommentsWant(Path file) throws IOException {
    assertEquals("", String.join("\n", differences(file, Fixtures.DEFAULT)));
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void theFullReportIsWhatTheCommentsWant(Path file) throws IOException {
    assertEquals("", String.join("\n", differences(file, Fixtures.allFor(file))));
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void findingsPointAtTheirWordAndMarkSpansOfTheFile(Path file) throws IOException {
    for (Finding finding : Rules.check(Fixtures.analyse(file), Fixtures.allFor(file))) {
      String word = finding.text().slice(finding.start(), finding.end());
      boolean isOfAppend =
          finding.rule() instanceof AppendRule && !finding.message().contains("size hint");
      if (finding.rule() instanceof DeclarationRule && !isOfAppend) {
        assertFalse(word.isBlank() || word.contains("\n"), word);
      } else {
        assertEquals(finding.rule() instanceof DeferRule ? "defer" : "append", word);
      }
      assertFalse(finding.message().contains("\n"));
      assertTrue(finding.message().length() <= Message.LONGEST, finding.message());
      for (Related mark : finding.related()) {
        assertFalse(finding.text().slice(mark.start(), mark.end()).isBlank());
      }
    }
  }

  private static List<String> differences(Path file, RuleOptions options) throws IOException {
    List<Finding> left = new ArrayList<>(Rules.check(Fixtures.analyse(file), options));
    List<String> differences = new ArrayList<>();
    List<String> lines = Files.readAllLines(file);
    for (int i = 0; i < lines.size(); i++) {
      int line = i + 1;
      Matcher want = WANT.matcher(lines.get(i));
      while (want.find()) {
        if ((want.group(1) == null || options.rules().uses(ReportScope.EVERY))
            && !removeFirst(
                left,
                finding ->
                    describe(finding).startsWith(line + ": " + want.group(2) + " ")
                        && Pattern.compile(want.group(3)).matcher(finding.message()).find())) {
          differences.add(file.getFileName() + " lacks " + line + ": " + want.group());
        }
      }
    }
    for (Finding finding : left) {
      differences.add(file.getFileName() + " has " + describe(finding));
    }
    return differences;
  }

  /** A second finding that matches is left over, and so fails the test. */
  private static boolean removeFirst(List<Finding> findings, Predicate<Finding> wanted) {
    for (int i = 0; i < findings.size(); i++) {
      if (wanted.test(findings.get(i))) {
        findings.remove(i);
        return true;
      }
    }
    return false;
  }

  private static String describe(Finding finding) {
    return "%d: %s %s %s"
        .formatted(
            finding.text().line(finding.start()),
            finding.level().id(),
            finding.rule().id(),
            finding.message());
  }
}
