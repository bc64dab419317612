package noalias.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import noalias.analysis.Analyzer;
import noalias.finding.AppendContext;
import noalias.finding.ReportScope;
import noalias.finding.RuleOptions;
import noalias.load.BuildContext;
import noalias.load.Loader;
import noalias.load.version.GoVersion;
import noalias.site.FileSites;
import noalias.site.Screen;

/** Analyses Go files against a made-up GOROOT, so that no Go need be installed. */
public final class Fixtures {
  public static final Path ROOT = Path.of(System.getProperty("noalias.root"));
  public static final RuleOptions DEFAULT =
      RuleOptions.of(ReportScope.DEFAULT, new GoVersion(26, 0));
  public static final RuleOptions WITH_BOUNDS =
      RuleOptions.of(ReportScope.EVERY, DEFAULT.compiler());

  /** Most fixtures of the other rules are filters, which preallocate-bound would report too. */
  public static final RuleOptions ALL =
      WITH_BOUNDS.with(WITH_BOUNDS.rules().with(Rules.PREALLOCATE_BOUND, ReportScope.NONE), true);

  /** With -Dnoalias.update=true, golden files are written and not compared. */
  public static final boolean UPDATE = Boolean.getBoolean("noalias.update");

  private Fixtures() {}

  /** Everything that a fixture's comments speak of. */
  public static RuleOptions allFor(Path file) {
    return file.endsWith("bounds.go") || file.endsWith("maps.go") ? WITH_BOUNDS : ALL;
  }

  public static List<Path> in(String directory) throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve("testdata").resolve(directory))) {
      return files.filter(file -> file.toString().endsWith(".go")).sorted().toList();
    }
  }

  public static FileSites analyse(Path file) throws IOException {
    return analyse(file, Files.readAllBytes(file));
  }

  public static List<AppendContext> appends(FileSites file) {
    return Rules.inspect(file, DEFAULT).stream()
        .flatMap(declaration -> declaration.sites().stream())
        .filter(AppendContext.class::isInstance)
        .map(AppendContext.class::cast)
        .toList();
  }

  /** Analyses a file of a fixture package as if it had this text. */
  public static FileSites analyse(Path file, byte[] text) {
    return analyse(file, text, Screen.ALL);
  }

  static FileSites analyse(Path file, byte[] text, Screen screen) {
    Map<String, String> environment =
        Map.of(
            "GOROOT", ROOT.resolve("testdata/rules/goroot").toString(),
            "GOOS", "linux",
            "GOARCH", "amd64",
            "GOENV", "off");
    Loader loader = new Loader(BuildContext.detect(file.getParent(), environment, List.of()));
    loader.overlay(file, text);
    FileSites sites =
        new Analyzer(loader)
            .analyze(loader.select(List.of(file.toString()), false).files().get(0), screen);
    assertEquals(List.of(), sites.failures());
    return sites;
  }
}
