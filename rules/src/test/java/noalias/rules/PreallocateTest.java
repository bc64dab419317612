package noalias.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.RuleOptions;
import noalias.fix.Fix;
import noalias.site.FileSites;
import org.junit.jupiter.api.Test;

class PreallocateTest {
  private static final Path QUIET = Fixtures.ROOT.resolve("testdata/rules/quiet.go");

  @Test
  void everyWarningHasASafeFixAndNoFindingCostsMore() throws IOException {
    List<Path> files = new ArrayList<>(Fixtures.in("rules"));
    files.addAll(Fixtures.in("fixes"));
    int warnings = 0;
    for (Path file : files) {
      for (Finding finding : Rules.check(Fixtures.analyse(file), Fixtures.DEFAULT)) {
        if (finding.rule().equals(Rules.PREALLOCATE)) {
          Fix fix = finding.fix();
          boolean warns = finding.level() == Level.WARNING;
          String place = file + ":" + finding.text().line(finding.start());
          assertTrue(warns ? fix != null && fix.safe() : fix == null || !fix.costsMore(), place);
          warnings += warns ? 1 : 0;
        }
      }
    }
    assertTrue(warnings > 30, "only " + warnings);
  }

  @Test
  void aFreedSliceIsANoteOnlyWhereTheToolchainFrees() throws IOException {
    RuleOptions stock = Fixtures.DEFAULT;
    RuleOptions freeing = new RuleOptions(stock.rules(), true, stock.compiler(), true);
    FileSites file = Fixtures.analyse(QUIET);

    assertEquals(Level.WARNING, Rules.check(file, stock).get(0).level());
    Finding freed = Rules.check(file, freeing).get(0);
    assertEquals(Level.NOTE, freed.level());
    assertTrue(freed.message().endsWith("freed, but still copied"), freed.message());
  }

  @Test
  void aLengthPastALimitIsNotDroppedInSilence() {
    String text =
        "package rules\nfunc Deep(in []int) (n int) {\nvar out []*int\n"
            + "for range in {\n".repeat(33)
            + "out = append(out, nil)\n"
            + "}\n".repeat(33)
            + "return len(out)\n}\n";
    FileSites screened =
        Fixtures.analyse(QUIET, text.getBytes(UTF_8), Rules.screen(Fixtures.DEFAULT));

    List<Finding> findings = Rules.check(screened, Fixtures.DEFAULT);
    assertEquals(List.of(Level.NOTE), findings.stream().map(Finding::level).toList());
    assertTrue(findings.get(0).message().contains("too deeply nested"));
  }
}
