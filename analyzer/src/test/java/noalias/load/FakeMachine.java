package noalias.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import noalias.load.disk.Disk;
import org.junit.jupiter.api.condition.OS;

/** A made-up GOROOT, module cache and working directory, with no go command. */
final class FakeMachine {
  final Path root;
  final Map<String, String> environment = new HashMap<>();
  Path workingDirectory;
  List<String> tags = List.of();

  FakeMachine(Path temporary) {
    root = Disk.realOrSame(temporary);
    workingDirectory = root.resolve("work");
    environment.put("GOROOT", root.resolve("goroot").toString());
    environment.put("GOMODCACHE", root.resolve("cache").toString());
    environment.put("GOOS", "linux");
    environment.put("GOARCH", "amd64");
    write("../goroot/VERSION", "go1.26.3\ntime 2026-05-01T00:00:00Z\n");
    write("../goroot/src/go.mod", "module std\n\ngo 1.26\n");
    write("../goroot/src/cmd/go.mod", "module cmd\n\ngo 1.26\n");
    packages("../goroot/src/fmt");
    write("README", "");
  }

  /** The path is relative to work/. */
  Path write(String path, String text) {
    try {
      Path file = root.resolve("work").resolve(path).normalize();
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Puts a file x.go of package p in each directory. */
  void packages(String... directories) {
    for (String directory : directories) {
      write(directory + "/x.go", "package p\n");
    }
  }

  /** Writes the go.mod of example.com/m, for Go 1.26 unless the lines say otherwise. */
  void mainModule(String... lines) {
    write("go.mod", "module example.com/m\ngo 1.26\n" + String.join("\n", lines));
    packages(".");
  }

  void cachedModule(String path, String version, String... lines) {
    String text = "module " + path + "\n" + String.join("\n", lines);
    write("../cache/" + path + "@" + version + "/go.mod", text);
    packages("../cache/" + path + "@" + version);
  }

  BuildContext context() {
    return BuildContext.detect(workingDirectory, environment, tags);
  }

  Loader loader() {
    return new Loader(context());
  }

  String name(Path path) {
    return Disk.slashed(root.resolve("work").relativize(path));
  }

  /** The files' names, parted by spaces. */
  String names(List<GoFile> files) {
    Stream<String> names = files.stream().map(file -> name(file.path()));
    // Windows orders paths without regard to case, and with a separator that comes after letters.
    return (OS.WINDOWS.isCurrentOs() ? names.sorted() : names).collect(Collectors.joining(" "));
  }

  /** The names of the selected files, and then any errors. */
  String select(String... patterns) {
    SelectedFiles selection = loader().select(List.of(patterns), false);
    return names(selection.files()) + (selection.errors().isEmpty() ? "" : selection.errors());
  }

  /** The directory and language of what the package imports, or else the notices. */
  String resolve(String from, String importPath) {
    Loader loader = loader();
    GoPackage importer = loader.select(List.of(from), false).files().get(0).goPackage();
    GoPackage imported = loader.resolve(importer, importPath);
    return imported == null
        ? String.join("\n", loader.notices())
        : name(imported.directory()) + " " + imported.files().get(0).languageVersion();
  }
}
