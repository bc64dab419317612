package noalias.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import noalias.site.Copy;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Screen;
import org.junit.jupiter.api.Test;

class CopiesTest {
  private static final String COPY = "// copy ";
  private static final Path FIXTURE = Analyses.MODULE.resolve("copies.go");
  private static final Path CONSUMER = Analyses.MODULE.resolve("consumer/consumer.go");

  @Test
  void listsEachCopyAtItsOutermostCall() throws IOException {
    assertEquals(wanted(FIXTURE), found(analysis()));
  }

  @Test
  void followsInliningThroughAPackageThatIsNotSelected() throws IOException {
    assertEquals(wanted(FIXTURE, CONSUMER), found(analysis("./consumer")));
  }

  @Test
  void aShapeKnowsItsElement() throws IOException {
    List<Copy.Element> elements =
        copies(analysis()).stream()
            .filter(copy -> copy.instance().matches("repeat.(int|string)."))
            .map(Copy::element)
            .toList();
    assertEquals(List.of(new Copy.Element(8, false), new Copy.Element(16, true)), elements);
  }

  @Test
  void tellsWhetherAllCallersInline() throws IOException {
    List<String> inlined = new ArrayList<>();
    for (DeclarationSites declaration : analysis().declarations()) {
      if (declaration.copies().inlinedByAllCallers()) {
        inlined.add(declaration.sites().get(0).function());
      }
    }
    assertEquals(List.of("Squares", "untilZero", "extend", "ring.list"), inlined);
  }

  @Test
  void instantiationThatNeverEndsIsCutShort() {
    FileSites analysis =
        Analyses.of(
            """
            func grow[E any](e E) { var s []E; s = append(s, e); grow(s); grow([1]E{}) }
            func start() { grow(1) }
            """);
    assertTrue(copies(analysis).stream().anyMatch(copy -> copy.instance().equals("grow[[]int]")));
  }

  private static FileSites analysis(String... alsoSelected) throws IOException {
    return Analyses.of(FIXTURE, Files.readAllBytes(FIXTURE), Screen.SITES, alsoSelected);
  }

  private static List<Copy> copies(FileSites analysis) {
    List<Copy> all = new ArrayList<>();
    var bySite = analysis.copies();
    analysis.sites().forEach(site -> all.addAll(bySite.getOrDefault(site, List.of())));
    return all;
  }

  private static Map<String, String> wanted(Path... files) throws IOException {
    Map<String, String> wanted = new TreeMap<>();
    for (Path file : files) {
      List<String> lines = Files.readAllLines(file);
      for (int i = 0; i < lines.size(); i++) {
        int at = lines.get(i).indexOf(COPY);
        if (at >= 0) {
          wanted.put(
              file.getFileName() + ":" + (i + 1), lines.get(i).substring(at + COPY.length()));
        }
      }
    }
    return wanted;
  }

  private static Map<String, String> found(FileSites analysis) {
    Map<String, String> found = new TreeMap<>();
    for (Copy copy : copies(analysis)) {
      List<String> words = new ArrayList<>();
      boolean shape = copy.kind() == Copy.Kind.SHAPE;
      words.add(shape ? copy.instance() : copy.kind().name().toLowerCase(Locale.ROOT));
      words.add(copy.verdict().id());
      copy.causes().forEach(cause -> words.add(cause.kind().id()));
      String place = copy.text().path().getFileName() + ":" + copy.text().line(copy.offset());
      found.merge(place, String.join(" ", words), (first, second) -> first + ", " + second);
    }
    return found;
  }
}
