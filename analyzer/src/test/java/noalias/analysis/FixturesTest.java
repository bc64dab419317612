package noalias.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import noalias.site.FileSites;
import noalias.site.Screen;
import noalias.site.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every site in testdata/verdicts and releases has a {@code // want} comment, and every such
 * comment a site.
 */
class FixturesTest {
  private static final String WANT = "// want ";
  private static final String KEYWORDS =
      "break|case|const|continue|defer|else|for|func|go|goto|if|import|interface|map|package|range"
          + "|return|struct|switch|type|var|\\d+";

  static List<Path> fixtures() throws IOException {
    Path releases = Analyses.MODULE.resolveSibling("releases");
    try (Stream<Path> common = Files.list(Analyses.MODULE);
        Stream<Path> newer = Files.walk(releases)) {
      return Stream.concat(common, newer)
          .filter(file -> file.toString().endsWith(".go"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void givesTheWantedVerdicts(Path file) throws IOException {
    List<String> wanted = wanted(file);
    assertFalse(wanted.isEmpty());
    assertEquals(wanted, found(file, Files.readString(file)));
  }

  @ParameterizedTest
  @MethodSource("fixtures")
  void ignoresHowTheFileIsSaved(Path file) throws IOException {
    String saved =
        "\uFEFF" + Files.readString(file).strip().replace("\n", "\r\n").replace("\t", " ");
    assertEquals(wanted(file), found(file, saved));
  }

  /** The verdicts are then worked out from the IR that the screen's facts came from. */
  @ParameterizedTest
  @MethodSource("fixtures")
  void aScreenThatAsksForTypesChangesNoVerdict(Path file) throws IOException {
    Screen typing = source -> candidate -> candidate.beforeVerdicts().facts().get() != null;
    assertEquals(wanted(file), found(file, Files.readString(file), typing));
  }

  @Test
  void aSyntaxErrorBesideASiteIsTheErrorOfItsFile() {
    String text = "package p; func f(s []int) { s = append(s, 1) 2 }; func g() { append 3 }";
    FileSites file = Analyses.of(Analyses.MODULE.resolve("broken/a.go"), text.getBytes(UTF_8));
    assertNotNull(file.source().error());
    assertEquals(1, file.failures().size());
  }

  /** Swapping words keeps the syntax and breaks the types, which must never crash the analysis. */
  @ParameterizedTest
  @MethodSource("fixtures")
  void survivesCodeThatDoesNotTypeCheck(Path file) throws IOException {
    Random random = new Random(file.getFileName().toString().hashCode());
    String[] words = Files.readString(file).split("\\b", -1);
    List<Integer> names = new ArrayList<>();
    for (int i = 0; i < words.length; i++) {
      if (words[i].matches("\\w+") && !words[i].matches(KEYWORDS)) {
        names.add(i);
      }
    }
    for (int round = 0; round < 60; round++) {
      String[] mutant = words.clone();
      for (int swaps = 0; swaps < 12; swaps++) {
        mutant[names.get(random.nextInt(names.size()))] =
            words[names.get(random.nextInt(names.size()))];
      }
      FileSites analysis = Analyses.of(file, String.join("", mutant).getBytes(UTF_8));
      for (FileSites.Failure failure : analysis.failures()) {
        assertFalse(failure.message().startsWith("cannot check"), failure.message());
      }
    }
  }

  private static List<String> wanted(Path file) throws IOException {
    List<String> wanted = new ArrayList<>();
    List<String> lines = Files.readAllLines(file);
    for (int i = 0; i < lines.size(); i++) {
      int at = lines.get(i).indexOf(WANT);
      if (at >= 0) {
        wanted.add((i + 1) + ": " + lines.get(i).substring(at + WANT.length()));
      }
    }
    return wanted;
  }

  private static List<String> found(Path file, String text) {
    return found(file, text, Screen.SITES);
  }

  private static List<String> found(Path file, String text, Screen screen) {
    FileSites analysis = Analyses.of(file, text.getBytes(UTF_8), screen);
    assertEquals(List.of(), analysis.failures());
    List<String> found = new ArrayList<>();
    for (Site site : analysis.sites()) {
      found.add(analysis.source().text().line(site.offset()) + ": " + Analyses.summary(site));
    }
    return found;
  }
}
