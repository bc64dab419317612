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
import noalias.finding.ProfileRule;
import noalias.finding.Rule;
import org.junit.jupiter.api.Test;

class RuleTextsTest {
  private static final String INTRODUCTION =
      """
      # Rules

      <!-- Generated from the rules' texts by: mvn test -pl rules -am -Dnoalias.update=true -->

      `noalias explain RULE` prints each of these pages. A message gives the action and the main
      reason. An append or a defer gets one finding, from the first rule in the table below that is
      switched on and has one, except that a warning wins over a note of `preallocate`.

      Only a warning fails the run. Several rules are about slices whose outgrown arrays, the ones
      that `append` has replaced with larger ones, the compiler could free at once. They report by
      default only a slice that the function makes itself and grows in a loop.

      | Level | Rule | When |
      |---|---|---|
      | warning | `preallocate` | The final size of a slice or a map is known, and a [safe fix](fixes.md) reserves it |
      | warning | `make-then-append` | A `make` has a length where a capacity was meant |
      | warning | `named-result` | A slice without pointers grows in a named result, and a local variable or preallocation would help |
      | warning | the rule for what prevents freeing | A safe fix lets the compiler free a slice's outgrown arrays |
      | warning | `defer-in-loop` | Each iteration could release what it defers |
      | note | any of these | There is no such edit, or it would gain little |

      In a generic function a finding speaks for the type arguments that the selected packages use.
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
    Set<String> met = new TreeSet<>(Set.of(Rules.UNUSED_IGNORE.id()));
    Rules.ofKind(ProfileRule.class).forEach(rule -> met.add(rule.id()));
    for (Path file : Fixtures.in("rules")) {
      Rules.check(Fixtures.analyse(file), Fixtures.allFor(file))
          .forEach(finding -> met.add(finding.rule().id()));
    }
    assertEquals(Rules.all().stream().map(Rule::id).collect(Collectors.toSet()), met);
  }
}
