package noalias.load;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import noalias.load.disk.Disk;
import noalias.load.module.GoModule;
import noalias.load.module.ImportPaths;
import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/** GOROOT/src, in which the library and the commands each have a vendor directory. */
final class StandardLibrary extends Importer {
  private final @Nullable GoModule module;
  private final Map<String, PackageDirectory> found = new ConcurrentHashMap<>();

  StandardLibrary(SourceStore sources) {
    super(sources);
    Path goroot = sources.context().goroot();
    GoVersion language = sources.context().toolchain().language();
    module =
        goroot == null
            ? null
            : new GoModule(
                "",
                Disk.realOrSame(goroot.resolve("src")),
                language,
                List.of(),
                GoModule.Kind.STANDARD);
  }

  /** Null if no Go is installed. */
  @Nullable GoModule module() {
    return module;
  }

  @Override
  @Nullable PackageDirectory find(String from, String importPath) {
    String vendor = ImportPaths.isWithin(from, "cmd") ? "cmd/vendor/" : "vendor/";
    String path = ImportPaths.looksStandard(importPath) ? importPath : vendor + importPath;
    PackageDirectory directory = found.get(path);
    if (directory == null) {
      directory = lookIn(module, path);
      if (directory != null) {
        found.put(path, directory);
      }
    }
    return directory;
  }

  @Override
  @Nullable String whyMissing(String importPath) {
    return module == null
        ? null
        : "not in the standard library of " + sources.context().toolchain();
  }

  @Override
  @Nullable Path buildDirectory() {
    return module == null ? null : module.root();
  }
}
