package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import org.jspecify.annotations.Nullable;

/** Collects the files to report on, and says why a named one is left out. */
final class ChosenFiles {
  private final BuildContext context;
  private final Problems problems;
  private final Preferences preferences;
  private final NavigableMap<Path, GoFile> files = new TreeMap<>();

  ChosenFiles(SourceStore sources, Preferences preferences) {
    this.context = sources.context();
    this.problems = sources.problems();
    this.preferences = preferences;
  }

  synchronized List<GoFile> sorted() {
    return List.copyOf(files.values());
  }

  /** Whether the directory holds a package, be it only of tests that are not wanted. */
  boolean addAll(PackageDirectory directory) {
    directory.expectSelection();
    if (preferences.tests(directory.path())) {
      directory.includeTests();
    }
    List<GoFile> inBuild = directory.filesInBuild();
    Set<String> names = new TreeSet<>();
    for (GoFile file : inBuild) {
      add(file);
      if (!file.isTest() && !file.header().packageName().isEmpty()) {
        names.add(file.header().packageName());
      }
    }
    if (names.size() > 1) {
      problems.notice(
          "found several packages in ",
          problems.display(directory.path()),
          ", which the go command refuses; each is checked on its own");
    }
    return !inBuild.isEmpty() || hasTestsInBuild(directory);
  }

  /** For a directory or an import path, which unlike a wildcard must name a package. */
  void addNamed(PackageDirectory directory) {
    IOException failure = directory.listingFailure();
    if (failure != null) {
      problems.error(directory.path(), failure);
    } else if (!directory.hasGoFiles()) {
      problems.error(directory.path(), "no Go files (a pattern that ends in /... looks below)");
    } else if (!addAll(directory)) {
      problems.error(directory.path(), "build constraints exclude all Go files");
    }
  }

  /** Unless it is {@code quiet}, a notice says why the file is left out. */
  void addNamed(PackageDirectory directory, Path path, boolean quiet) {
    String reason = addOrSayWhyNot(directory, path);
    if (reason != null && !quiet) {
      problems.notice("skipped ", problems.display(path), ": " + reason);
    }
  }

  synchronized boolean hasFileBelow(Path directory) {
    Path next = files.ceilingKey(directory.resolve("!"));
    return next != null && next.startsWith(directory);
  }

  private @Nullable String addOrSayWhyNot(PackageDirectory directory, Path path) {
    directory.expectSelection();
    if (preferences.tests(directory.path())) {
      directory.includeTests();
    } else if (NamingRules.isTest(Disk.name(path))) {
      return "test files need --tests";
    }
    IOException failure = directory.listingFailure();
    GoFile file = directory.candidate(path);
    if (failure != null) {
      problems.error(directory.path(), failure);
    } else if (file == null || !file.isInBuild()) {
      String build = context.goos() + "/" + context.goarch();
      return "not in the build for " + build + " (see GOOS, GOARCH, CGO_ENABLED and --tags)";
    } else {
      add(file);
    }
    return null;
  }

  private void add(GoFile file) {
    file.select();
    synchronized (this) {
      files.putIfAbsent(file.path(), file);
    }
  }

  private static boolean hasTestsInBuild(PackageDirectory directory) {
    return directory.candidates().stream().anyMatch(file -> file.isTest() && file.isInBuild());
  }
}
