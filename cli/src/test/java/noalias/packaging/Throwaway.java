package noalias.packaging;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Short-lived checkouts, Go modules and PATHs. */
final class Throwaway {
  static final Path ROOT = Path.of(System.getProperty("noalias.root"));
  static final Path LAUNCHER = ROOT.resolve("bin/noalias");
  static final String VERSION = System.getProperty("noalias.version");

  /** One warning, at 6:10, which has a safe fix. */
  static final String NAMED_RESULT =
      """
      package p
      //go:noinline
      func Odd(numbers []int) (odd []int) {
      \tfor _, n := range numbers {
      \t\tif n%2 == 1 {
      \t\t\todd = append(odd, n)
      \t\t}
      \t}
      \treturn odd
      }
      """;

  private Throwaway() {}

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  static Path module(Path directory) throws IOException {
    write(directory.resolve("go.mod"), "module example.com/m\n\ngo 1.26\n");
    return directory;
  }

  /** The checkout as a fresh clone has it, with any uncommitted work. */
  static Path checkout(Path directory) throws Exception {
    String names = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
    for (String name : names.split("\0", -1)) {
      if (Files.isRegularFile(ROOT.resolve(name))) {
        Files.createDirectories(directory.resolve(name).getParent());
        Files.copy(ROOT.resolve(name), directory.resolve(name), COPY_ATTRIBUTES);
      }
    }
    return directory;
  }

  static void stageAll(Path directory) throws Exception {
    git(directory, "init");
    git(directory, "add", "--all");
  }

  /** Returns the new commit. */
  static String commitAll(Path directory) throws Exception {
    stageAll(directory);
    git(directory, "commit", "--no-gpg-sign", "--no-verify", "-m", "Change");
    return git(directory, "rev-parse", "HEAD").strip();
  }

  /** The first block of code after some words of a page, so that tests run what users read. */
  static String recipe(String page, String words) throws IOException {
    String text = Files.readString(ROOT.resolve(page));
    assertContains(text, words);
    int start = text.indexOf('\n', text.indexOf("\n```", text.indexOf(words)) + 1) + 1;
    return text.substring(start, text.indexOf("```", start));
  }

  static String git(Path directory, String... arguments) throws Exception {
    Stream<String> git = Stream.of("git", "-c", "user.name=test", "-c", "user.email=t@example.com");
    Object[] words = Stream.concat(git, Stream.of(arguments)).toArray();
    return new TestProcess(directory, words).run().expect(0).out();
  }

  /** A directory to use as the whole PATH: the launcher's utilities and {@code programs}. */
  static Path pathWith(Path directory, String... programs) throws Exception {
    Files.createDirectories(directory);
    Stream<String> utilities = Stream.of("find", "ln", "mkdir", "readlink", "rm", "sed");
    List<String> names = Stream.concat(utilities, Stream.of(programs)).toList();
    for (String name : names) {
      String found = new TestProcess(directory, "which", name).run().expect(0).out().strip();
      Files.createSymbolicLink(directory.resolve(name), Path.of(found));
    }
    return directory;
  }

  static void assertContains(String text, String part) {
    assertTrue(text.contains(part), () -> "no \"" + part + "\" in:\n" + text);
  }
}
