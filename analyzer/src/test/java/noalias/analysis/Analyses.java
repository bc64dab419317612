package noalias.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import noalias.load.BuildContext;
import noalias.load.Loader;
import noalias.parse.DeepStack;
import noalias.site.DeferSite;
import noalias.site.FileSites;
import noalias.site.Screen;
import noalias.site.Site;

/** Analyses sources as files of the fixtures' module, with no Go installed. */
final class Analyses {
  static final Path MODULE = Path.of(System.getProperty("noalias.root"), "testdata", "verdicts");

  private Analyses() {}

  static FileSites of(Path file, byte[] text) {
    return of(file, text, Screen.SITES);
  }

  static FileSites of(Path file, byte[] text, Screen screen, String... alsoSelected) {
    List<String> patterns = new ArrayList<>(List.of(file.toString()));
    patterns.addAll(List.of(alsoSelected));
    Map<String, String> environment = Map.of("GOOS", "linux", "GOARCH", "amd64", "GOENV", "off");
    Loader loader = new Loader(BuildContext.detect(file.getParent(), environment, List.of()));
    loader.overlay(file, text);
    FutureTask<FileSites> task =
        new FutureTask<>(
            () ->
                new Analyzer(loader)
                    .analyze(
                        loader.select(patterns, false).files().stream()
                            .filter(selected -> selected.path().equals(file))
                            .findFirst()
                            .orElseThrow(),
                        screen));
    DeepStack.FACTORY.newThread(task).start();
    try {
      FileSites analysis = task.get();
      analysis
          .failures()
          .forEach(
              failure ->
                  assertFalse(failure.message().contains("internal error"), failure::message));
      return analysis;
    } catch (InterruptedException | ExecutionException failed) {
      throw new AssertionError(failed);
    }
  }

  /** {@code declarations} follow the package clause. */
  static FileSites of(String declarations) {
    return of(MODULE.resolve("added.go"), ("package verdicts\n" + declarations).getBytes(UTF_8));
  }

  /** The verdict and the kinds of its causes, as a {@code // want} comment has them. */
  static String summary(Site site) {
    Set<String> words = new LinkedHashSet<>(List.of(site.verdict().id()));
    site.causes().forEach(cause -> words.add(cause.kind().id()));
    if (site instanceof DeferSite defer) {
      defer.reasons().forEach(reason -> words.add(reason.kind().id()));
    }
    return String.join(" ", words);
  }

  /** One summary for each site, then the message of each failure. */
  static List<String> outcomes(FileSites analysis) {
    List<String> outcomes = new ArrayList<>();
    analysis.sites().forEach(site -> outcomes.add(summary(site)));
    analysis.failures().forEach(failure -> outcomes.add(failure.message()));
    return outcomes;
  }
}
