package noalias.packaging;

import static noalias.packaging.Throwaway.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The release archives, built from a fresh checkout that is then moved out of their reach. */
@Tag("conformance")
class ArchiveTest {
  private static final String NAME = "noalias-" + Throwaway.VERSION;

  @TempDir static Path temp;
  private static Path target;
  private static Path module;

  @BeforeAll
  static void build() throws Exception {
    Path checkout = Throwaway.checkout(temp.resolve("a checkout"));
    new TestProcess(checkout, "mvn", "-B", "-q", "-Pdist,!lint", "-Dmaven.test.skip", "package")
        .run()
        .expect(0);
    target = Files.move(checkout, temp.resolve("moved")).resolve("cli/target");
    module = Throwaway.module(temp.resolve("module"));
    Throwaway.write(module.resolve("ödd.go"), Throwaway.NAMED_RESULT);
  }

  @Test
  void archiveRunsWithNoJavaAndSharesItsClasses() throws Exception {
    List<String> system = go("GOHOSTOS", "GOHOSTARCH");
    String folder = NAME + "-" + String.join("-", system);
    Path archive = target.resolve(folder + ".tar.gz");
    assertTrue(Files.size(archive) < 50_000_000, Files.size(archive) + " bytes");
    Path unpacked = Files.createDirectory(temp.resolve("un packed"));
    new TestProcess(unpacked, "tar", "-xzf", archive).run().expect(0);
    assertEquals(List.of(folder), List.of(unpacked.toFile().list()));
    Path launcher = unpacked.resolve(folder).resolve("bin/noalias");
    Path noJava = Throwaway.pathWith(temp.resolve("no-java"));

    for (String command : List.of("--all", "--format=sarif", "--diff", "sites", "stats")) {
      TestProcess archived = new TestProcess(module, launcher, command).without("JAVA_HOME");
      TestProcess checkedOut = new TestProcess(module, Throwaway.LAUNCHER, command);
      String expected = checkedOut.run().out();
      assertTrue(expected.length() > 0, command);
      assertEquals(expected, archived.with("PATH", noJava).with("LC_ALL", "C").run().out());
    }

    String serve = "\"$0\"/bin/support/training/editor-session | \"$1\" lsp";
    TestProcess server = new TestProcess(module, "sh", "-c", serve, Throwaway.ROOT, launcher);
    assertContains(server.run().out(), "Ignore named-result here");

    TestProcess logged =
        new TestProcess(module, launcher, "--version")
            .with("NOALIAS_JAVA_OPTIONS", "-Xlog:class+load");
    assertContains(logged.run().expect(0).out(), "noalias.cli.Main source: shared objects file");
  }

  @Test
  void portableArchiveRunsWithTheInstalledJava() throws Exception {
    new TestProcess(temp, "jar", "xf", target.resolve(NAME + "-portable.zip")).run().expect(0);
    Path bin = temp.resolve(NAME + "-portable/bin");

    assertContains(
        new TestProcess(module, "sh", bin.resolve("noalias")).run().expect(1).out(), "ödd");
    assertContains(Files.readString(bin.resolve("noalias.cmd")), "noalias.jar");
  }

  /** These need the libraries and resources that the jar is packed from. */
  @Test
  void jarRunsAlone() throws Exception {
    Path hot = Throwaway.ROOT.resolve("testdata/hot");

    assertContains(jar(module, "--all").expect(1).out(), "(named-result)");
    assertContains(jar(module, "--format=html").expect(1).out(), "<style>");
    assertContains(jar(module, "verify").expect(0).out(), "agree");
    assertContains(jar(hot, "--profile=hot.pprof").expect(1).out(), "(hot-append)");
    assertContains(jar(hot, "measure", "--benchtime=20x").expect(1).out(), "(hot-append)");
  }

  private static TestProcess.Result jar(Path directory, String... arguments) throws Exception {
    Stream<Object> java = Stream.of("java", "-jar", target.resolve("noalias.jar"));
    return new TestProcess(directory, Stream.concat(java, Stream.of(arguments)).toArray()).run();
  }

  private static List<String> go(String first, String second) throws Exception {
    return new TestProcess(temp, "go", "env", first, second).run().expect(0).out().lines().toList();
  }
}
