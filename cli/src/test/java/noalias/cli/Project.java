package noalias.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.cache.Cache;
import noalias.command.Invocation;
import noalias.terminal.Output;
import org.jspecify.annotations.Nullable;

/** A Go module in a scratch folder, with an empty GOROOT, and the command line run in process. */
final class Project {
  /** One warning, at 6:11, with a safe fix. */
  static final String NAMED_RESULT =
      """
      package p
      //go:noinline
      func Odd(xs []int) (hits []int) {
      \tfor _, x := range xs {
      \t\tif x%2 == 1 {
      \t\t\thits = append(hits, x)
      \t\t}
      \t}
      \treturn hits
      }
      """;

  /** A warning at line 7 that does not name its causes, one of which is on line 5. */
  static final String NEVER_FREED =
      """
      package p
      func Names(xs []string) []string {
      \tvar s []string
      \tfor _, x := range xs {
      \t\tx = same(x)
      \t\tprintln()
      \t\ts = append(s, x)
      \t}
      \treturn s
      }
      func same(x string) string { return x }
      """;

  /** A freed append, and two misses that only --all reports. */
  static final String QUIET =
      """
      package p

      func Local(xs chan int) []int {
      \tvar s []int
      \tfor x := range xs {
      \t\ts = append(s, x)
      \t}
      \treturn s
      }

      func Pointers(xs []string) []string {
      \tvar s []string
      \tfor _, x := range xs {
      \t\tif x != "" {
      \t\t\ts = append(s, x)
      \t\t}
      \t}
      \treturn s
      }

      func Parameter(s []int) []int {
      \ts = append(s, 1)
      \treturn s
      }
      """;

  /** A function whose literals multiply past the limit when they are inlined. */
  static String multiplying(String element, String loop) {
    StringBuilder text =
        new StringBuilder(
            "package p\nfunc F(xs []%1$s, n int) []%1$s {\n\tvar s []%1$s\n".formatted(element));
    text.append(loop).append("\n\tc0 := func() { n++ }\n");
    for (int i = 0; i < 60; i++) {
      text.append("\tc%d := func() { c%d(); c%2$d() }\n".formatted(i + 1, i));
    }
    return text.append("\tc60()\n\treturn s\n}\n").toString();
  }

  record Result(int status, String out, String err) {
    /** Each finding as {@code file:line rule}. */
    List<String> findings() {
      return out.lines().map(line -> line.replaceAll(":\\d+: .* \\((.*)\\)$", " $1")).toList();
    }
  }

  final Path root;
  final Map<String, String> environment = new HashMap<>();
  Path directory;
  String stdin = "";
  byte[] binaryStdin = {};
  boolean terminal;
  @Nullable Cache cache;

  Project(Path scratch) {
    root = scratch.resolve("m");
    directory = root;
    write("go.mod", "module example.com/m\n\ngo 1.26\n");
    write("../goroot/VERSION", "go1.26.3\n");
    write("../goroot/src/go.mod", "module std\n\ngo 1.26\n");
    write("../goroot/src/runtime/runtime.go", "package runtime\n");
    environment.put("GOROOT", scratch.resolve("goroot").toString());
    environment.putAll(Map.of("GOOS", "linux", "GOARCH", "amd64", "GOENV", "off"));
  }

  Project write(String name, String text) {
    try {
      Path file = root.resolve(name).normalize();
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns once the file system's clock has moved on from every write so far. */
  void awaitNextFileTime() throws IOException {
    Path probe = root.resolveSibling("clock");
    FileTime last = Files.getLastModifiedTime(Files.writeString(probe, "tick"));
    while (last.equals(Files.getLastModifiedTime(Files.writeString(probe, "tick")))) {
      Thread.onSpinWait();
    }
  }

  String read(String name) throws IOException {
    return Files.readString(root.resolve(name));
  }

  Result run(String... args) {
    return run(new ByteArrayOutputStream(), args);
  }

  Result run(OutputStream out, String... args) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Invocation invocation =
        new Invocation(
            directory,
            environment,
            new ByteArrayInputStream(binaryStdin.length > 0 ? binaryStdin : stdin.getBytes(UTF_8)),
            new Output(out, terminal, environment),
            new Output(err, terminal, environment));
    int status = Main.run(List.of(args), invocation, () -> cache);
    String written = out instanceof ByteArrayOutputStream bytes ? bytes.toString(UTF_8) : "";
    return new Result(status, written, err.toString(UTF_8));
  }
}
