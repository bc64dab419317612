package noalias.report.sarif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Related;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.rules.Rules;
import noalias.source.SourceText;
import noalias.terminal.Output;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SarifReporterTest {
  @TempDir Path root;
  private final List<String> notices = new ArrayList<>();

  @Test
  void cleanRunHasEmptyResultsAndEveryRuleItsHelp() throws IOException {
    JsonNode run = run(new SarifReporter(root, "1.2.3", notices::add), List.of());

    assertEquals("[]", run.get("results").toString());
    assertFalse(run.at("/tool/driver/rules").isEmpty());
    for (JsonNode rule : run.at("/tool/driver/rules")) {
      for (String part : List.of("shortDescription", "fullDescription", "help")) {
        assertFalse(rule.get(part).get("text").asText().isBlank(), rule.toString());
      }
      assertTrue(rule.at("/fullDescription/text").asText().length() <= 1024, rule.toString());
    }
    assertEquals(List.of(), notices);
  }

  @Test
  void blockersAreLinkedOnceAndCodeStaysText() throws IOException {
    var blocker = new Related(0, 1, "f[T](2) is inlined");
    JsonNode result = result(finding("f\n", "keeps []int{0}", List.of(blocker, blocker), null));

    assertEquals(
        "keeps \\[\\]int{{0}}. See: [f\\[T\\](2) is inlined](1).",
        result.at("/message/text").asText());
    assertEquals(List.of("1"), result.get("relatedLocations").findValuesAsText("id"));
    assertFalse(result.has("fixes"));
  }

  @Test
  void regionsKeepToOneLineInUtf16UnitsWithoutTheByteOrderMark() throws IOException {
    var closure = new Related(10, 21, "closure");
    JsonNode result = result(finding("\uFEFFé😀 func(){\r\n}()", "m", List.of(closure), null));

    assertEquals(
        "{\"startLine\":1,\"startColumn\":5,\"endLine\":1,\"endColumn\":12}",
        result.at("/relatedLocations/0/physicalLocation/region").toString());
  }

  @Test
  void columnsAreRightAllAlongAGiantLine() throws IOException {
    String piece = "aé世😀";
    int bytes = piece.getBytes(UTF_8).length;
    String source = "é\n" + piece.repeat(1000);
    for (int count = 0; count < 1000; count += 37) {
      int start = "é\n".getBytes(UTF_8).length + count * bytes;
      var mark = new Related(start, start + bytes, "piece");
      JsonNode region =
          result(finding(source, "m", List.of(mark), null))
              .at("/relatedLocations/0/physicalLocation/region");

      assertEquals(count * piece.length() + 1, region.get("startColumn").asInt());
      assertEquals((count + 1) * piece.length() + 1, region.get("endColumn").asInt());
    }
  }

  @Test
  void fixesMaySpanLinesAndAreNeverEmpty() throws IOException {
    var fix = new Fix("move it", null, List.of(new Edit(0, 2, ""), new Edit(4, 4, "a{}\n")));

    assertEquals(
        """
        [{"deletedRegion":{"startLine":1,"startColumn":1,"endLine":2,"endColumn":1}},\
        {"deletedRegion":{"startLine":3,"startColumn":1,"endLine":3,"endColumn":1},\
        "insertedContent":{"text":"a{}\\n"}}]""",
        result(finding("a\nb\n", "m", List.of(), fix)).findValue("replacements").toString());
    assertFalse(result(finding("a", "m", List.of(), new Fix("", null, List.of()))).has("fixes"));
  }

  @Test
  void urisStartAtTheRepositoryRootAndDecodeToTheName() throws IOException {
    Files.writeString(root.resolve(".git"), "gitdir: elsewhere");
    Path directory = Files.createDirectory(root.resolve("sub"));
    var uris = new RepositoryUris(directory);
    var random = new Random(1);
    for (int i = 0; i < 200; i++) {
      var name = new StringBuilder("x");
      random.ints(6, 0, 14).forEach(index -> name.append(" %+#&;=[]{}2a0".charAt(index)));
      URI uri = URI.create(uris.of(Path.of(name + ".go")));
      assertEquals("sub/" + name + ".go", uri.getPath());
    }
    assertEquals("top.go", uris.of(Path.of("../top.go")));
    assertTrue(uris.of(root.resolveSibling("outside.go")).startsWith("file:"));
  }

  @Test
  void tooManyResultsLoseNotesFirst() throws IOException {
    List<Finding> findings =
        List.of(
            plain(Level.NOTE, "a"),
            plain(Level.NOTE, "b"),
            plain(Level.WARNING, "c"),
            plain(Level.WARNING, "d"));

    JsonNode results = run(limitedTo(new UploadLimits(3, 10_000, 2)), findings).get("results");

    assertEquals(List.of("a.", "c.", "d."), results.findValuesAsText("text"));
    assertTrue(notices.get(0).contains("3 of 4 findings"), notices.toString());
    assertTrue(notices.get(1).contains("only 2 of these 3"), notices.toString());
  }

  @Test
  void tooLargeALogIsCutUntilItFits() throws IOException {
    List<Finding> findings =
        new Random(1).longs(500).mapToObj(n -> plain(Level.WARNING, "" + n)).toList();
    var limits = new UploadLimits(1000, 3000, 1000);

    JsonNode run = run(limitedTo(limits), findings);

    assertTrue(limits.fits(run.toString()));
    assertTrue(run.get("results").size() > 100);
    assertTrue(notices.get(0).contains(run.get("results").size() + " of 500 findings"));
  }

  private SarifReporter limitedTo(UploadLimits limits) {
    var log = new SarifLog(new RepositoryUris(root), "1.2.3", List.of());
    return new SarifReporter(log, limits, notices::add);
  }

  private Finding plain(Level level, String message) {
    return new Finding(
        Rules.named("aliased"),
        level,
        text("a"),
        0,
        1,
        "F",
        message,
        List.of(),
        List.of(),
        Finding.NO_FIX);
  }

  private Finding finding(String source, String message, List<Related> related, Fix fix) {
    return new Finding(
        Rules.named("aliased"),
        Level.WARNING,
        text(source),
        0,
        0,
        "F",
        message,
        List.of(),
        related,
        () -> fix);
  }

  private SourceText text(String source) {
    return new SourceText(root.resolve("a.go"), source.getBytes(UTF_8));
  }

  private JsonNode result(Finding finding) throws IOException {
    return run(limitedTo(UploadLimits.GITHUB), List.of(finding)).at("/results/0");
  }

  private static JsonNode run(SarifReporter reporter, List<Finding> findings) throws IOException {
    var out = new ByteArrayOutputStream();
    try (Output output = new Output(out)) {
      reporter.report(findings, output);
    }
    return new ObjectMapper().readTree(out.toByteArray()).at("/runs/0");
  }
}
