package noalias.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import noalias.fix.Edit;
import noalias.report.FixDiff.Change;
import noalias.report.FixDiff.Row;
import noalias.source.SourceText;
import org.junit.jupiter.api.Test;

class FixDiffTest {
  @Test
  void showsOnlyTheSurroundingsInALongLine() {
    String side = "é".repeat(100_000);
    SourceText text = new SourceText(Path.of("a.go"), (side + "old" + side).getBytes(UTF_8));
    List<Row> rows = FixDiff.rows(text, List.of(new Edit(200_000, 200_003, "new")));
    assertEquals(2, rows.size());
    assertTrue(rows.get(0).code().matches("…é{1,160}oldé{1,160}…"), rows.get(0).code());
    assertEquals(rows.get(0).code().replace("old", "new"), rows.get(1).code());
  }

  @Test
  void showsWhereAMovedLineGoesWithoutTheSharedIndentation() {
    String source = "\tvar s []int\r\n\ta()\r\n\tb()\r\n\tc()\r\n\tfor {\r\n\t}\r\n";
    int loop = source.indexOf("\tfor");
    List<Edit> edits =
        List.of(new Edit(0, source.indexOf("\ta()"), ""), new Edit(loop, loop, "\ts := f()\r\n"));
    assertEquals(
        List.of(
            new Row(Change.REMOVED, "1", "var s []int"),
            new Row(Change.GAP, "", ""),
            new Row(Change.ADDED, "", "s := f()"),
            new Row(Change.KEPT, "5", "for {")),
        FixDiff.rows(new SourceText(Path.of("a.go"), source.getBytes(UTF_8)), edits));
  }
}
