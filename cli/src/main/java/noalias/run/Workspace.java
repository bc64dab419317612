package noalias.run;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import noalias.analysis.Analyzer;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.SelectedFiles;
import noalias.load.version.GoVersion;
import noalias.report.FileNames;
import noalias.site.DeclarationSites;
import noalias.site.FileSites;
import noalias.site.Site;
import noalias.terminal.Printable;
import noalias.terminal.Progress;
import org.jspecify.annotations.Nullable;

/** The selected files, and what went wrong while they were selected and analysed. */
public final class Workspace {
  /** One huge file may exhaust the heap; when several do, it is the tree that does not fit. */
  private static final int MOST_OUT_OF_MEMORY = 3;

  private final Invocation invocation;
  private final FileNames names;
  private final Loader loader;
  private final List<GoFile> files;
  private final boolean hook;
  private final Set<String> problems = new LinkedHashSet<>();
  private Predicate<GoFile> needsEveryDefer = file -> true;

  Workspace(Invocation invocation, Loader loader, SelectedFiles selection, boolean hook) {
    this.invocation = invocation;
    this.names = new FileNames(invocation.workingDirectory());
    this.loader = loader;
    this.files = selection.files();
    this.hook = hook;
    for (String error : selection.errors()) {
      fail(error);
    }
  }

  public static List<Site> sitesOf(FileSites analysis) {
    List<Site> sites = new ArrayList<>();
    for (DeclarationSites declaration : analysis.declarations()) {
      sites.addAll(declaration.sites());
    }
    return sites;
  }

  public List<GoFile> files() {
    return files;
  }

  /** Whether there are files, and all of them are generated. */
  public boolean isAllGenerated() {
    for (GoFile file : files) {
      if (!file.isGenerated()) {
        return false;
      }
    }
    return !files.isEmpty();
  }

  public GoVersion compiler() {
    return loader.context().toolchain();
  }

  /**
   * Analyses the files in parallel. {@code digest} runs beside the analysis and keeps what the
   * output needs of it; {@code consumer} gets that on this thread, in the order of the files.
   */
  public <T> void analyze(
      boolean generated,
      Progress progress,
      BiFunction<GoFile, FileSites, T> digest,
      Consumer<T> consumer) {
    try (progress) {
      new Pass<>(generated, progress, digest, consumer).complete();
    }
  }

  /** In other files, the analysis may leave out defers that cannot pile up, which saves time. */
  public void needEveryDeferOnlyIn(Predicate<GoFile> files) {
    needsEveryDefer = files;
  }

  /** Records something that could not be done, which makes the exit status 2. */
  public void fail(String message) {
    problems.add("noalias: " + Printable.of(message));
  }

  /** Says what there is to say on stderr, after the results, and returns the status so far. */
  public int finish() {
    invocation.out().flush();
    for (String notice : loader.notices()) {
      // A hook did not choose its files, so it need not hear that some are not in the build.
      if (!(hook && notice.startsWith("skipped "))) {
        invocation.say(notice);
      }
    }
    for (String problem : problems) {
      invocation.err().line(problem);
    }
    return problems.isEmpty() ? ExitStatus.OK : ExitStatus.ERROR;
  }

  private record Digested<T>(T value, List<String> failures) {}

  private final class Pass<T> extends OrderedWork<GoFile, Digested<T>> {
    private final Analyzer analyzer = new Analyzer(loader);
    private final boolean generated;
    private final Progress progress;
    private final BiFunction<GoFile, FileSites, T> digest;
    private final Consumer<T> consumer;
    private int outOfMemory;

    Pass(
        boolean generated,
        Progress progress,
        BiFunction<GoFile, FileSites, T> digest,
        Consumer<T> consumer) {
      super(files);
      this.generated = generated;
      this.progress = progress;
      this.digest = digest;
      this.consumer = consumer;
    }

    @Override
    @Nullable Digested<T> compute(GoFile file) {
      if (!generated && file.isGenerated()) {
        return null;
      }
      FileSites analysis = analyzer.analyze(file, needsEveryDefer.test(file));
      List<String> failures = new ArrayList<>();
      for (FileSites.Failure failure : analysis.failures()) {
        String position = names.position(analysis.source().text(), failure.offset());
        failures.add(position + ": " + Printable.of(failure.message()));
      }
      return new Digested<>(digest.apply(file, analysis), failures);
    }

    @Override
    void accept(Digested<T> result) {
      problems.addAll(result.failures());
      consumer.accept(result.value());
    }

    @Override
    void crashed(GoFile file, Throwable crash) {
      fail(names.of(file.path()) + ": " + Crash.describe(crash));
      if (crash instanceof OutOfMemoryError && ++outOfMemory == MOST_OUT_OF_MEMORY) {
        fail("the files after that one were not checked");
      }
    }

    @Override
    boolean advance(int started) {
      progress.update(started, files.size());
      return outOfMemory < MOST_OUT_OF_MEMORY && invocation.out().failure() == null;
    }
  }
}
