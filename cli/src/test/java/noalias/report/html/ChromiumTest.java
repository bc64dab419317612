package noalias.report.html;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import noalias.cli.InProcess;
import noalias.finding.Finding;
import noalias.finding.Level;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages as a real browser shows them. */
@Tag("conformance")
class ChromiumTest {
  private static final int PHONE = 360;
  private static final int DESKTOP = 1200;
  private static final String MARKUP =
      "</script></style><b id=planted>\"'&amp;" + "averyverylongname".repeat(10);

  private static Browser browser;

  @TempDir Path folder;

  @BeforeAll
  static void start(@TempDir Path profile) throws Exception {
    browser = new Browser();
    browser.start(profile);
  }

  @AfterAll
  static void stop() throws Exception {
    browser.stop();
  }

  @AfterEach
  void thePageFitsAndLoadsNothing() throws Exception {
    assertTrue(holds("document.documentElement.scrollWidth <= window.innerWidth"));
    assertEquals(0, number("performance.getEntriesByType('resource').length"));
    assertEquals(List.of(), browser.complaints());
  }

  @Test
  void showsTheUsersTextAsTextOnAPhone() throws Exception {
    Finding finding = Pages.finding("a&b.go", MARKUP, Level.WARNING, Pages.waste(MARKUP));
    browser.open(save(List.of(finding)), PHONE, "light");
    assertEquals(0, number("document.querySelectorAll('#planted').length"));
    for (String part : List.of("summary", ".code", ".added", ".fix")) {
      assertTrue(text(part).contains(MARKUP), part);
    }
    assertEquals("append", text("mark.site"));
    assertTrue(
        holds(
            "[...document.querySelectorAll('details')].every(d => d.scrollWidth <= d.clientWidth)"));
    double outgrown = width(".histogram .part");
    assertEquals(0.3, outgrown / width(".histogram .rest"), 0.01);
    assertTrue(outgrown > 10);
  }

  @Test
  void followsTheColourScheme() throws Exception {
    Path page = save(List.of());
    browser.open(page, DESKTOP, "light");
    String light = browser.evaluate("getComputedStyle(document.body).backgroundColor").asText();
    browser.open(page, DESKTOP, "dark");
    assertNotEquals(
        light, browser.evaluate("getComputedStyle(document.body).backgroundColor").asText());
    assertEquals("There is nothing to report.", text("main"));
  }

  @Test
  void filtersAndUnfoldsThousandsOfFindings() throws Exception {
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < 3000; i++) {
      findings.add(
          Pages.finding("f" + i + ".go", "m", i < 2000 ? Level.NOTE : Level.WARNING, null));
    }
    browser.open(save(findings), DESKTOP, "light");
    assertTrue(text("summary").contains("f2000.go"));
    browser.type("select[name=level]", "note");
    assertEquals("2000 of 3000", text("output"));
    browser.type("input", "F1999.");
    assertEquals("1 of 3000", text("output"));
    String shown = "details:not([hidden])";
    assertFalse(holds("document.querySelector('" + shown + "').open"));
    browser.click(shown + " summary");
    assertTrue(text(shown).contains("append(s, 1)"));
  }

  @Test
  void showsTheCensusOfRealPackagesOnAPhone() throws Exception {
    Path page = folder.resolve("census.html");
    List<String> command = List.of("stats", "--format=html", "--output=" + page, "go/...");
    assertEquals(
        0,
        InProcess.run(
            command,
            folder,
            System.getenv(),
            InputStream.nullInputStream(),
            System.out,
            System.err));
    browser.open(page, PHONE, "dark");
    assertEquals("go/types", text(".item th"));
    browser.type("input", "parser");
    assertEquals("go/parser", text(".item:not([hidden]) th"));
    assertTrue(text("main").contains("pointer-elements"));
  }

  private Path save(List<Finding> findings) throws Exception {
    return Files.writeString(folder.resolve("report.html"), Pages.render(findings));
  }

  private static String text(String selector) throws Exception {
    return browser.evaluate("document.querySelector('" + selector + "').innerText").asText();
  }

  private static double width(String selector) throws Exception {
    return number("document.querySelector('" + selector + "').getBoundingClientRect().width");
  }

  private static double number(String expression) throws Exception {
    return browser.evaluate(expression).doubleValue();
  }

  private static boolean holds(String expression) throws Exception {
    return browser.evaluate(expression).booleanValue();
  }
}
