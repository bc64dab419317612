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

      `noalias explain RULE` prints each of these pages. Only a warning fails the run. A note is
      advice that you may leave.

      When a slice is full, `append` copies it to a larger array. The old array is then
      *outgrown*, and the garbage collector reclaims it. Go has an [experiment](toolchain.md),
      `runtimefreegc`, in which the compiler *frees* an outgrown array at once, so that the next
      allocation can reuse it. No released Go does this. Where these pages say that an array is
      not freed, or that an append *misses*, it is only left to the collector as usual.

      By default, the rules about freeing report only a slice that its function makes and then
      grows in a loop. `--freeing=false` turns them off.

      | Level | Rule | When |
      |---|---|---|
      | warning | `preallocate` | The final size of a slice or a map is known, and a [safe fix](fixes.md) reserves it |
      | warning | `make-then-append` | A `make` has a length where a capacity was meant |
      | warning | `named-result` | A slice without pointers grows in a named result, and a local variable or preallocation would help |
      | warning | `aliased`, `inlined-call`, `closure`, `label` | A safe fix lets the compiler free a slice's outgrown arrays |
      | warning | `defer-in-loop` | Each iteration could release what it defers |
      | note | any of these | There is no such edit, or it would gain little |

      `--all` adds notes on every other append that misses, and on every defer that is slower than
      it could be. Most of them need no change. A generic function is checked for the type
      arguments that the selected packages give it.

      If several rules apply to one append or defer, the first in this table reports it. A note
      of `preallocate` gives way to a warning of a later rule.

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
