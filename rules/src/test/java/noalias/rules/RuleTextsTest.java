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

      `noalias explain RULE` prints each of these pages. A site gets the finding of the first rule in
      the table that is switched on and has one. A message gives the action and the main reason;
      `noalias explain FILE:LINE`, a terminal and JSON have every blocker.

      The default report has at most one finding for each slice that grows in a loop. A function owns a
      local or a named result that starts nil, from a literal or from a `make` of at most 64 elements,
      and is never resliced or assigned from elsewhere. A warning promises an edit that removes it and
      lowers the cost.

      | Level | Rule | When |
      |---|---|---|
      | warning | `named-result` | an owned named result without pointers, which a local would free or preallocation helps |
      | warning | `preallocate` | any other slice that is not freed, and whose final length is known |
      | warning | its first cause | an owned slice without pointers that a [safe fix](fixes.md) frees |
      | note | `preallocate` | a field, a parameter, or a slice that is freed; that last is a warning with `--freeing=false` |
      | note | its first cause | an owned slice without pointers and with nothing mechanical to do; a named result that only its pointers would block as a local |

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
      Rules.check(Fixtures.analyse(file), Fixtures.ALL)
          .forEach(finding -> met.add(finding.rule().id()));
    }
    assertEquals(Rules.all().stream().map(Rule::id).collect(Collectors.toSet()), met);
  }
}
