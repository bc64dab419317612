package noalias.load;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import noalias.load.module.GoModule;
import noalias.load.pattern.Coverage;

/** Lists the packages of a tree, in parallel. Like the go command, it follows no link down. */
final class TreeWalk {
  /** What to do about a module below the one that is being walked. */
  enum Nested {
    /** As the go command does. With no module around it, it is entered all the same. */
    LEAVE_OUT,
    ENTER
  }

  private final Builds builds;
  private final Preferences preferences;
  private final Problems problems;
  private final Nested nested;
  private final Predicate<PackageDirectory> visitor;
  private final Jobs jobs = new Jobs();
  private final Set<Path> leftOut = ConcurrentHashMap.newKeySet();
  private volatile boolean matched;

  /**
   * @param visitor takes each matching directory, on any thread, and tells if it holds a package
   */
  TreeWalk(
      Builds builds, Preferences preferences, Nested nested, Predicate<PackageDirectory> visitor) {
    this.builds = builds;
    this.preferences = preferences;
    this.problems = builds.problems();
    this.nested = nested;
    this.visitor = visitor;
  }

  /** Whether any package matched. */
  boolean walk(BuildModule home, Path top, Coverage coverage) {
    jobs.add(() -> visit(home, top, coverage, true));
    jobs.finish();
    return matched;
  }

  /** The roots of the modules at which the walk stopped. */
  Set<Path> leftOut() {
    return leftOut;
  }

  private void descend(BuildModule outer, Path path, Coverage coverage) {
    if (outer.module().ignores(path)) {
      return;
    }
    if (Disk.isRegularFile(path.resolve("go.mod"))) {
      if (enters(coverage, outer, path)) {
        meetModule(outer, path, coverage);
      }
    } else if (isInVendorTree(outer, path)) {
      visit(builds.homeOf(path, preferences.tags(path)), path, coverage, false);
    } else {
      visit(outer, path, coverage, false);
    }
  }

  private void meetModule(BuildModule outer, Path root, Coverage coverage) {
    GoModule around = outer.module();
    if (around.isStandard() && coverage instanceof Coverage.Imports) {
      if (around.importPathOf(root).equals("cmd")) {
        visit(outer, root, coverage, false);
      }
    } else if (!outer.context().isInstalled(root)
        && !preferences.excludes(root.resolve("go.mod"))) {
      if (nested == Nested.ENTER) {
        visit(builds.homeOf(root, preferences.tags(root)), root, Coverage.allBelow(root), false);
      } else if (around.kind() == GoModule.Kind.LOOSE) {
        visit(builds.homeOf(root, preferences.tags(root)), root, coverage, false);
      } else {
        leftOut.add(root);
      }
    }
  }

  private void visit(BuildModule given, Path path, Coverage coverage, boolean isTop) {
    BuildModule home = builds.withTags(given, path, preferences.tags(path));
    PackageDirectory directory = home.directory(path);
    if (!isTop && !coverage.enters(directory)) {
      return;
    }
    try {
      directory.offerListing(filesAfterQueueingDirectories(home, path, coverage));
    } catch (IOException e) {
      if (isTop || !(e instanceof NoSuchFileException)) {
        problems.error(path, e);
      }
      return;
    }
    if (!isLeftOut(directory) && coverage.matches(directory) && visitor.test(directory)) {
      matched = true;
    }
  }

  private List<Path> filesAfterQueueingDirectories(BuildModule home, Path path, Coverage coverage)
      throws IOException {
    Disk.Listing listing = home.importer().sources.list(path);
    for (Path entry : listing.directories()) {
      if (!NamingRules.isSkippedByWildcards(Disk.name(entry))) {
        jobs.add(() -> descend(home, entry, coverage));
      } else if (nested == Nested.ENTER
          && !home.module().ignores(entry)
          && enters(coverage, home, entry)) {
        for (Path root : ModuleSearch.inHidden(entry)) {
          jobs.add(() -> meetModule(home, root, coverage));
        }
      }
    }
    return listing.files();
  }

  /** Asks without making the directory a part of the module, since it may start another. */
  private static boolean enters(Coverage coverage, BuildModule home, Path path) {
    Importer importer = home.importer();
    return coverage.enters(new PackageDirectory(path, home.module(), importer, importer.sources));
  }

  /** Below vendor/, a directory belongs to the vendored module that modules.txt names. */
  private static boolean isInVendorTree(BuildModule home, Path path) {
    Path build = home.importer().buildDirectory();
    return build != null
        && !home.module().isStandard()
        && Disk.parent(path).startsWith(build.resolve("vendor"));
  }

  /** No wildcard matches builtin, which is only documentation, nor runtime/cgo without cgo. */
  private static boolean isLeftOut(PackageDirectory directory) {
    return directory.module().isStandard()
        && switch (directory.importPath()) {
          case "", "builtin" -> true;
          case "runtime/cgo" -> !directory.sources().context().cgoEnabled();
          default -> false;
        };
  }
}
