package noalias.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import noalias.load.disk.DiskLog;
import noalias.site.FileSites.Failure;
import noalias.syntax.TopLevel;
import noalias.types.Lazy;
import noalias.types.LimitException;

/** The declarations of one file that could not be checked. Each fails alone. */
final class Failures {
  final List<Failure> list = new ArrayList<>(0);

  /** Passes that run when their first outcome is asked for. */
  Compilation.Timing onDemand(TopLevel outline) {
    return passes -> new Lazy<>(() -> attempt(outline, passes), SiteOutcomes.FAILED)::get;
  }

  private SiteOutcomes attempt(TopLevel outline, Supplier<SiteOutcomes> passes) {
    try {
      return passes.get();
    } catch (RuntimeException | StackOverflowError thrown) {
      add(outline, thrown);
      return SiteOutcomes.FAILED;
    }
  }

  void add(TopLevel outline, Throwable thrown) {
    String cause = thrown.getMessage();
    if (!(thrown instanceof LimitException)) {
      DiskLog.spoil();
      cause =
          thrown instanceof StackOverflowError
              ? "the declarations that it depends on nest too deeply"
              : Crash.describe(thrown);
    }
    String name = outline.names().isEmpty() ? "this declaration" : outline.names().get(0);
    list.add(new Failure(outline.start(), "cannot check " + name + ": " + cause));
  }
}
