package noalias.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import noalias.parse.GoParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The messages in the tables of docs/limits.md are those that a run prints. */
class LimitsPageTest {
  private static final Pattern MESSAGE_CELL = Pattern.compile("(?m)\\| `([^`]*)` \\|$");

  @Test
  void quotesTheRealMessages(@TempDir Path scratch) throws IOException {
    Project project = new Project(scratch);
    try (var large = new RandomAccessFile(project.root.resolve("large.go").toFile(), "rw")) {
      large.setLength(GoParser.MAX_FILE_BYTES + 1L);
    }
    project
        .write("tokens/a.go", function(";".repeat(GoParser.MAX_TOKENS)))
        .write("deep/a.go", function("_ = " + "!".repeat(GoParser.MAX_DEPTH + 1) + "true"))
        .write("comma/a.go", function("f(1\n)"))
        .write("truncated/a.go", "package p\n\nfunc f() {\n")
        .write("marker/a.go", "package p\nfunc f() {\n<<<<<<< HEAD\n}")
        .write("comment/a.go", "package p\nfunc f() { /* }")
        .write("binary/a.go", "\177ELF\2\0\0")
        .write("inlined/a.go", function(closures(1100, "c%2$d()")))
        .write("multiplied/a.go", function(closures(60, "c%2$d(); c%2$d()")))
        .write("calls/a.go", chain("c100001()", "func c0() {}", "func c%d() { c%d() }"))
        .write("constants/a.go", chain("n = c100001", "const c0 = 1", "const c%d = c%d"))
        .write("generic/a.go", function(hugeInstance()));
    Files.write(project.root.resolve("latin.go"), "package p // \351".getBytes(ISO_8859_1));
    Files.write(project.root.resolve("wide.go"), "package p".getBytes(UTF_16));

    Project.Result result = project.run("./...");

    Project.Result profiled = project.run("--profile", "large.go", "./comma");

    assertEquals(2, result.status());
    assertEquals(2, profiled.status());
    List<String> printed =
        (result.err() + profiled.err().replace("noalias: large.go", "large.go"))
            .lines()
            .filter(line -> !line.startsWith("noalias: "))
            .map(line -> line.substring(line.indexOf(": ") + 2))
            .sorted()
            .toList();
    String page = Files.readString(Path.of(System.getProperty("noalias.root"), "docs/limits.md"));
    assertEquals(
        printed, MESSAGE_CELL.matcher(page).results().map(cell -> cell.group(1)).sorted().toList());
  }

  private static String function(String statements) {
    return "package p\nfunc f(n int) { var s []int; for {\n%s\ns = append(s, n) } }"
        .formatted(statements);
  }

  /** Function literals, each of which calls the one before. */
  private static String closures(int count, String body) {
    return "c0 := func() { n++ }\n"
        + lines(count, "c%d := func() { " + body + " }")
        + "c"
        + count
        + "()";
  }

  private static String chain(String use, String first, String link) {
    return function(use) + "\n" + first + "\n" + lines(100_001, link);
  }

  private static String hugeInstance() {
    return "type g[T any] struct{ v func(" + "func(T), ".repeat(100_100) + ") }\n_ = g[int]{}.v";
  }

  private static String lines(int count, String format) {
    return IntStream.range(0, count)
        .mapToObj(i -> format.formatted(i + 1, i) + "\n")
        .collect(joining());
  }
}
