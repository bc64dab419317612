package noalias.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import noalias.site.AppendSite;
import noalias.site.FileSites;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedArraysTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void marksTheAppendsWhoseOldArrayIsStillUsed(boolean everySite) throws IOException {
    Path file = Analyses.MODULE.resolveSibling("aliasing").resolve("cases.go");
    List<String> lines = Files.readAllLines(file);
    FileSites analysis = Analyses.of(file, Files.readAllBytes(file), everySite);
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
