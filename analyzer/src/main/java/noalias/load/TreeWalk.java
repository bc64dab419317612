package noalias.load;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import noalias.load.Homes.Home;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import noalias.load.module.GoModule;
import noalias.load.pattern.Coverage;

/** Lists the packages of a tree, in parallel. Like the go command, it follows no link down. */
final class TreeWalk {
  private final Homes homes;
  private final Problems problems;
  private final Coverage coverage;
  private final Predicate<PackageDirectory> visitor;
  private final Jobs jobs = new Jobs();
  private volatile boolean matched;

  /**
   * @param visitor takes each matching directory, on any thread, and tells if it holds a package
   */
  TreeWalk(Homes homes, Problems problems, Coverage coverage, Predicate<PackageDirectory> visitor) {
    this.homes = homes;
    this.problems = problems;
    this.coverage = coverage;
    this.visitor = visitor;
  }

  /** Whether any package matched. */
  boolean walk(Home home, Path top) {
    jobs.add(() -> visit(home, top, true));
    jobs.finish();
    return matched;
  }

  private void visit(Home outer, Path path, boolean isTop) {
    if (!isTop && outer.module().ignores(path)) {
      return;
    }
    Home home = outer;
    if (!isTop && Files.isRegularFile(path.resolve("go.mod"))) {
      // A nested module is not part of the enclosing one; with none enclosing it, it is wanted.
      boolean wanted =
          outer.module().kind() == GoModule.Kind.LOOSE
              || (coverage instanceof Coverage.Imports
                  && outer.module().isStandard()
                  && outer.module().importPathOf(path).equals("cmd"));
      if (!wanted) {
        return;
      }
      home = homes.homeOf(path);
    } else if (isInVendorTree(outer, path)) {
      home = homes.homeOf(path);
    }
    PackageDirectory directory = home.directory(path);
    if (!isTop && !coverage.enters(directory)) {
      return;
    }
    try {
      directory.offerListing(filesAfterQueueingDirectories(home, path));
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

  private List<Path> filesAfterQueueingDirectories(Home home, Path path) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path entry : Disk.list(path)) {
      String name = Disk.name(entry);
      if (NamingRules.isSkippedByWildcards(name)) {
        continue;
      }
      try {
        BasicFileAttributes attributes =
            Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isDirectory()) {
          jobs.add(() -> visit(home, entry, false));
        } else if (!attributes.isSymbolicLink() || !Files.isDirectory(entry)) {
          files.add(entry);
        }
      } catch (NoSuchFileException vanished) {
        // It is no longer a part of the tree.
      } catch (IOException e) {
        problems.error(entry, e);
      }
    }
    return files;
  }

  /** Below vendor/, a directory belongs to the vendored module that modules.txt names. */
  private static boolean isInVendorTree(Home home, Path path) {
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
