package noalias.load;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import noalias.load.disk.Disk;
import noalias.load.header.FileHeader;
import noalias.load.module.ImportPaths;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** Selects files by pattern and resolves their imports. Thread-safe; nothing is read unasked. */
public final class Loader {
  private final SourceStore sources;
  private final Builds builds;
  private volatile List<GoFile> selected = List.of();
  private volatile CompletableFuture<Void> profileSearch = CompletableFuture.completedFuture(null);

  public Loader(BuildContext context) {
    this(context, path -> {});
  }

  /** {@code witness} hears, on any thread, of each source file and package before it is read. */
  public Loader(BuildContext context, Consumer<Path> witness) {
    sources = new SourceStore(context, witness);
    builds = new Builds(sources);
  }

  /** The working directory's. A file of another module may have {@link GoFile#context another}. */
  public BuildContext context() {
    return sources.context();
  }

  /** Stands in for a file, which need not exist. Call it before {@link #select}. */
  public void overlay(Path file, byte[] bytes) {
    sources.overlay(canonical(file), bytes);
  }

  /**
   * The texts after one more edit. Null unless the file has an {@link #overlay} and the edit leaves
   * every package its files; a new loader is needed then.
   */
  public @Nullable UnsavedTexts edit(UnsavedTexts earlier, Path file, byte[] bytes) {
    Path path = canonical(file);
    byte[] first = sources.overlayOf(path);
    return first != null
            && new FileHeader(first, tag -> true).isBuiltAlike(new FileHeader(bytes, tag -> true))
        ? earlier.with(new SourceText(path, bytes))
        : null;
  }

  /** The path that its {@link GoFile} has. */
  public Path canonical(Path file) {
    Path path = context().workingDirectory().resolve(file).normalize();
    Path directory = Disk.parent(path);
    return builds.current().canonical(directory).resolve(directory.relativize(path));
  }

  /** Selects with the same tags and the same choice of tests everywhere. */
  public SelectedFiles select(List<String> patterns, boolean tests) {
    return select(patterns, new Preferences.Uniform(context().givenTags(), tests));
  }

  /**
   * Call it before any file is analysed, since it decides which packages include their tests.
   *
   * @param patterns none means every module in and below the working directory
   */
  public SelectedFiles select(List<String> patterns, Preferences preferences) {
    ChosenFiles chosen = new ChosenFiles(sources, preferences);
    Patterns expander = new Patterns(sources, builds, preferences, chosen);
    if (patterns.isEmpty()) {
      expander.expandEveryModule();
    }
    for (String pattern : patterns) {
      expander.expand(pattern);
    }
    expander.noticeLeftOut();
    return finish(chosen);
  }

  /**
   * Selects some files, and beside them what no pattern would, for the sake of their callers. Only
   * the files' own errors are kept.
   */
  public SelectedFiles selectWithCallers(List<String> names, Preferences preferences) {
    ChosenFiles chosen = new ChosenFiles(sources, preferences);
    Patterns expander = new Patterns(sources, builds, preferences, chosen);
    names.forEach(expander::expand);
    List<String> errors = sources.problems().takeErrors();
    expander.expandEveryModule();
    return new SelectedFiles(finish(chosen).files(), errors);
  }

  /** Of the files that a git hook passes, selects those that a run with no pattern would. */
  public SelectedFiles selectStaged(List<String> names, Preferences preferences) {
    ChosenFiles chosen = new ChosenFiles(sources, preferences);
    Patterns expander = new Patterns(sources, builds, preferences, chosen);
    for (String name : names) {
      expander.expandStaged(name);
    }
    return finish(chosen);
  }

  private SelectedFiles finish(ChosenFiles chosen) {
    selected = chosen.sorted();
    profileSearch = DefaultProfiles.notice(selected, sources);
    return new SelectedFiles(selected, sources.problems().takeErrors());
  }

  /** The files of one build among those that {@link #select} chose last. */
  public List<GoFile> selected(BuildContext context) {
    return selected.stream().filter(file -> file.context() == context).toList();
  }

  /** Null for "C", and for a package that cannot be read, of which {@link #notices} then tells. */
  public @Nullable GoPackage resolve(GoPackage importer, String importPath) {
    return resolve(importer.home(), importPath);
  }

  /** Like {@link #resolve}, for a package that no file need import, so its absence is no news. */
  public @Nullable GoPackage find(GoPackage near, String importPath) {
    PackageDirectory from = near.home();
    PackageDirectory directory =
        ImportPaths.isWellFormed(importPath)
            ? from.importer().find(from.importPath(), importPath)
            : null;
    return directory == null ? null : directory.importedPackage();
  }

  /** Whether the analysis has added to the {@link #notices}. */
  public boolean lacksImports() {
    return sources.problems().lacksImports();
  }

  /** Each thing to say once on stderr. Ask after the analysis, which finds the missing imports. */
  public List<String> notices() {
    profileSearch.join();
    return sources.problems().notices();
  }

  static @Nullable GoPackage resolve(PackageDirectory from, String importPath) {
    if (importPath.equals("C")) {
      return null;
    }
    Problems problems = from.sources().problems();
    if (!ImportPaths.isWellFormed(importPath)) {
      problems.missingImport("\"" + importPath + "\"", "not a valid import path in a module", null);
      return null;
    }
    PackageDirectory directory =
        importPath.equals(from.importPath())
            ? from
            : from.importer().find(from.importPath(), importPath);
    GoPackage imported = directory == null ? null : directory.importedPackage();
    if (imported == null) {
      String why =
          directory == null
              ? from.importer().whyMissing(importPath)
              : "none of its files is in this build; see GOOS, GOARCH, CGO_ENABLED and --tags";
      if (why != null) {
        problems.missingImport(
            importPath, why, directory == null ? from.importer().buildDirectory() : null);
      }
    }
    return imported;
  }
}
