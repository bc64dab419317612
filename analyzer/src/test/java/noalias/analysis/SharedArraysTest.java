package noalias.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import noalias.site.AppendSite;
import noalias.site.FileSites;
import org.junit.jupiter.api.Test;

class SharedArraysTest {
  @Test
  void marksTheAppendsWhoseOldArrayIsStillUsed() throws IOException {
    Path file = Analyses.MODULE.resolveSibling("aliasing").resolve("cases.go");
    List<String> lines = Files.readAllLines(file);
    FileSites analysis = Analyses.of(file, Files.readAllBytes(file));
    assertEquals(
        IntStream.rangeClosed(1, lines.size())
            .filter(line -> lines.get(line - 1).contains("// want"))
            .boxed()
            .toList(),
        analysis.sites().stream()
            .filter(site -> ((AppendSite) site).aliasedInSameAssignment() != null)
            .map(site -> analysis.source().text().line(site.offset()))
            .toList());
  }
}
