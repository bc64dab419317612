package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import noalias.load.disk.Disk;
import noalias.load.header.FileHeader;
import noalias.load.header.NamingRules;

/**
 * Tells of each default.pgo in the modules of the selected files. The go command builds the main
 * package beside one with that profile, and all that the package imports too.
 */
final class DefaultProfiles {
  private static final String NAME = "default.pgo";

  private final SourceStore sources;
  private final Problems problems;
  private final Set<Path> modules = new HashSet<>();
  private final Set<Path> selected = new HashSet<>();

  private DefaultProfiles(SourceStore sources) {
    this.sources = sources;
    this.problems = sources.problems();
  }

  /** Searches beside the analysis, since that takes a while in a large module. */
  static CompletableFuture<Void> notice(List<GoFile> files, SourceStore sources) {
    String mode = sources.context().flag("pgo");
    if (mode != null && !mode.equals("auto")) {
      return CompletableFuture.completedFuture(null);
    }
    DefaultProfiles search = new DefaultProfiles(sources);
    return CompletableFuture.runAsync(() -> search.run(files), DefaultProfiles::startThread);
  }

  private static void startThread(Runnable search) {
    Thread thread = new Thread(search, "noalias-pgo");
    thread.setDaemon(true);
    thread.start();
  }

  private void run(List<GoFile> files) {
    for (GoFile file : files) {
      GoPackage goPackage = file.goPackage();
      if (selected.add(goPackage.directory())) {
        // Wildcards pass over some directories that can still be named.
        noticeIfUsed(goPackage.directory());
        Path root = goPackage.home().module().root();
        if (!goPackage.isStandard()
            && !file.context().isInstalled(root)
            && Disk.exists(root.resolve("go.mod"))
            && modules.add(root)) {
          searchModule(root);
        }
      }
    }
  }

  private void searchModule(Path root) {
    Deque<Path> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Path directory = waiting.pop();
      Disk.Listing listing = sources.glanceAt(directory);
      if (!directory.equals(root) && listing.files().contains(directory.resolve("go.mod"))) {
        continue;
      }
      if (listing.files().contains(directory.resolve(NAME))) {
        noticeIfUsed(directory);
      }
      for (Path entry : listing.directories()) {
        if (mayHoldPackages(Disk.name(entry))) {
          waiting.push(entry);
        }
      }
    }
  }

  private static boolean mayHoldPackages(String name) {
    return !NamingRules.isSkippedByWildcards(name)
        && !NamingRules.isGoFile(name)
        && !name.equals("vendor")
        && !name.equals("node_modules");
  }

  private void noticeIfUsed(Path directory) {
    Path profile = directory.resolve(NAME);
    if (Disk.exists(profile)
        && sources.glanceAt(directory).files().stream().anyMatch(DefaultProfiles::isMain)) {
      problems.notice(
          "the verdicts and //noalias:mustfree are for the plain build, not for the PGO build with ",
          problems.display(profile),
          "");
    }
  }

  /** On any platform, since the profile serves them all. */
  private static boolean isMain(Path file) {
    String name = Disk.name(file);
    if (!NamingRules.isGoFile(name) || NamingRules.isTest(name)) {
      return false;
    }
    try {
      return new FileHeader(Disk.read(file), tag -> true).packageName().equals("main");
    } catch (IOException unreadable) {
      return false;
    }
  }
}
