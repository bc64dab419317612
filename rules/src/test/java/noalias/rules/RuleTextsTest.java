package noalias.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import noalias.finding.Rule;
import org.junit.jupiter.api.Test;

class RuleTextsTest {
  private static final String INTRODUCTION =
      """
      # Rules

      <!-- Generated from the rules' texts by: mvn test -pl rules -am -Dnoalias.update=true -->

      `noalias explain RULE` prints each of these pages. A missed append is reported under its first
      cause, in the order of this table, and its message names the others.

      The default report has one finding for each slice that its function owns and grows in a loop.
      A function owns a local or a named result that starts nil, from a literal or from a `make` of
      at most 64 elements, and is never resliced or assigned from elsewhere.

      | Level | When |
      |---|---|
      | warning | The elements are pointer-free, and the slice is a named result, a [fix](fixes.md) removes every blocker, or its final length is known |
      | note | The elements are pointer-free and there is nothing mechanical to do, or they hold pointers and the slice is a named result |

      `--all` adds every other missed append, and every defer that is not open-coded, as notes.

      | Rule | Summary |
      |---|---|
      """;

  @Test
  void theDocsAreTheRulesTexts() throws IOException {
    StringBuilder docs = new StringBuilder(INTRODUCTION);
    for (Rule rule : Rules.all()) {
      docs.append("| [%s](#%s) | %s |\n".formatted(rule.id(), rule.id(), rule.text().summary()));
    }
    for (Rule rule : Rules.all()) {
      docs.append("\n## ").append(rule.id()).append("\n\n").append(rule.text().page());
    }
    Path page = Fixtures.ROOT.resolve("docs/rules.md");
    if (Fixtures.UPDATE) {
      Files.writeString(page, docs);
    }
    assertEquals(docs.toString(), Files.readString(page).replace("\r\n", "\n"));
  }

  @Test
  void eachTextSuitsCodeScanning() {
    for (Rule rule : Rules.all()) {
      assertTrue(rule.text().description().length() <= 1024, rule.id());
      assertFalse(rule.text().description().contains("\n"), rule.id());
      assertTrue(rule.text().page().contains("### Example"), rule.id());
      assertTrue(rule.text().page().contains("### Fix safety"), rule.id());
      assertFalse(rule.text().page().contains("noinline"), rule.id());
    }
  }

  @Test
  void theFixturesMeetEveryRuleThatThisModuleReports() throws IOException {
    Set<String> met = new TreeSet<>(Set.of("unused-ignore", "hot-append"));
    for (Path file : Fixtures.in("rules")) {
      Rules.check(Fixtures.analyse(file), Fixtures.ALL)
          .forEach(finding -> met.add(finding.rule().id()));
    }
    assertEquals(Rules.all().stream().map(Rule::id).collect(Collectors.toSet()), met);
  }
}
