package noalias.packaging;

import static noalias.packaging.Throwaway.assertContains;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.packaging.TestProcess.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("conformance")
class LauncherTest {
  @TempDir Path temp;

  @Test
  void readsAnyScriptInTheCLocale() throws Exception {
    Path module = Throwaway.module(temp.resolve("модуль"));
    Throwaway.write(module.resolve("日本 語.go"), Throwaway.NAMED_RESULT);

    Result result =
        new TestProcess(module, Throwaway.LAUNCHER, "日本 語.go").with("LC_ALL", "C").run();

    assertContains(result.expect(1).out(), "日本 語.go:6:10: ");
  }

  @Test
  void theUsersProgramsKeepTheUsersLocale() throws Exception {
    Path module = Throwaway.module(temp);
    Throwaway.write(module.resolve("a.go"), "package p\n");
    Throwaway.write(
        module.resolve("a_test.go"),
        """
        package p
        import ("os"; "testing")
        func BenchmarkLocale(b *testing.B) { b.Fatal(os.LookupEnv("LC_ALL")) }
        """);
    TestProcess measure = new TestProcess(module, Throwaway.LAUNCHER, "measure");

    assertContains(measure.with("LC_ALL", "C").run().expect(2).err(), ": C true");
    assertContains(measure.without("LC_ALL").run().expect(2).err(), ":  false");
  }

  /** As text, the two names are the same. Reading the pipe would never end. */
  @Test
  void refusesAPipeAndKeepsApartNamesThatAreNotText() throws Exception {
    Path module = Throwaway.module(temp);
    Throwaway.write(module.resolve("odd"), Throwaway.NAMED_RESULT);
    String files =
        """
        mkfifo pipe.go
        head -n 1 odd >"$(printf 'a\\357\\277\\275.go')"
        mv odd "$(printf 'a\\377.go')"
        """;
    new TestProcess(module, "sh", "-ec", files).run().expect(0);

    Result result = new TestProcess(module, Throwaway.LAUNCHER).run().expect(2);

    assertContains(result.err(), "pipe.go:1:1: cannot read the file: not a regular file");
    assertContains(result.out(), ".go:6:10: ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "NOALIAS_JAVA_OPTIONS"})
  void runsWithAnotherCollectorAndExitsWithTwoIfJavaCannotStart(String variable) throws Exception {
    Throwaway.write(Throwaway.module(temp).resolve("odd.go"), Throwaway.NAMED_RESULT);
    TestProcess check = new TestProcess(temp, Throwaway.LAUNCHER);

    assertContains(check.with(variable, "-XX:+UseG1GC").run().expect(1).out(), "odd.go:6:10: ");
    assertContains(check.with(variable, "-XX:TieredStopAtLevel=4").run().expect(1).out(), "odd.go");
    assertContains(check.with(variable, "-javaagent:gone.jar").run().expect(2).err(), "gone.jar");
  }

  @ParameterizedTest
  @ValueSource(ints = {1_000_000, 1_500_000, 2_500_000})
  void aJvmThatRunsOutOfAddressSpaceLeavesNoLogInTheProject(int kilobytes) throws Exception {
    Path module = Throwaway.module(temp.resolve("module"));
    new TestProcess(module, Throwaway.LAUNCHER, "version").run().expect(0);

    new TestProcess(module, "sh", "-c", "ulimit -v $1; exec \"$0\"", Throwaway.LAUNCHER, kilobytes)
        .with("TMPDIR", temp)
        .run();

    assertArrayEquals(new String[] {"go.mod"}, module.toFile().list());
  }

  @Test
  void theLanguageServersHeapStartsSmallOnALargeMachine() throws Exception {
    String flags =
        new TestProcess(temp, "sh", "-c", "\"$0\" lsp </dev/null 2>&1", Throwaway.LAUNCHER)
            .with("NOALIAS_JAVA_OPTIONS", "-XX:MaxRAM=64g -XX:+PrintFlagsFinal")
            .run()
            .out();

    Matcher initial = Pattern.compile("InitialHeapSize += (\\d+)").matcher(flags);
    assertTrue(initial.find(), flags);
    assertTrue(Long.parseLong(initial.group(1)) < 128 << 20, initial.group());
  }

  @Test
  void fitsTheWidthOfARealTerminal() throws Exception {
    String inATerminal = "import pty, sys; pty.spawn(sys.argv[1:])";
    String list = "stty cols 50 rows 24; \"$0\" version >/dev/null 2>&1; exec \"$0\" explain";
    TestProcess command =
        new TestProcess(temp, "python3", "-c", inATerminal, "sh", "-c", list, Throwaway.LAUNCHER);

    String shown = command.without("COLUMNS").with("NO_COLOR", "1").run().expect(0).out();

    assertContains(shown, "named-result");
    assertTrue(shown.lines().allMatch(line -> line.length() <= 50), shown);
  }

  @Test
  void buildsOnceAndAgainOnlyAfterAChange() throws Exception {
    Path checkout = Throwaway.checkout(temp.resolve("a chéckout"));
    Files.createSymbolicLink(temp.resolve("tools"), Path.of("a chéckout/bin"));
    Path link = Files.createSymbolicLink(temp.resolve("link"), Path.of("tools/noalias"));
    TestProcess version = new TestProcess(temp, link, "--version").with("LC_ALL", "C");
    leaveLockOfKilledBuild(checkout);

    Result first = version.run().expect(0);
    assertContains(first.err(), "building");
    assertContains(first.out(), Throwaway.VERSION);
    assertEquals(1, first.out().lines().count(), first.out());

    // With -Xshare:on the JVM fails unless it can use the class-data archive.
    version.with("NOALIAS_JAVA_OPTIONS", "-Xshare:on");
    assertEquals(new Result(0, first.out(), ""), version.run());

    Path moved = Files.move(checkout, temp.resolve("moved")).resolve("bin/noalias");
    TestProcess afterMove = new TestProcess(temp, moved, "--version");
    Result again = afterMove.with("NOALIAS_JAVA_OPTIONS", "-Xshare:on").run().expect(0);
    assertFalse(again.err().contains("building"), again.err());

    Path source = temp.resolve("moved/grammar/src/main/java/Broken.java");
    Files.setLastModifiedTime(Throwaway.write(source, "broken"), FileTime.from(Instant.now()));
    Result broken = afterMove.run().expect(2);
    assertEquals("", broken.out());
    assertContains(broken.err(), "Broken.java");
  }

  @Test
  void saysToInstallAMissingJdk() throws Exception {
    Result result = firstUseWith(Throwaway.pathWith(temp.resolve("path")));

    assertContains(result.err(), "noalias: there is no Java in PATH. Install a JDK, version 17");
    assertFalse(result.err().contains("not found"), result.err());
  }

  @Test
  void saysToReplaceAnOldJdk() throws Exception {
    Path path = Throwaway.pathWith(temp.resolve("path"));
    fakeProgram(path.resolve("java"), "    java.specification.version = 1.8");

    assertContains(firstUseWith(path).err(), "Java 1.8, which is too old. Install a JDK");
  }

  @Test
  void saysToInstallAMissingMaven() throws Exception {
    Result result = firstUseWith(Throwaway.pathWith(temp.resolve("path"), "java"));

    assertContains(result.err(), "Install Maven");
  }

  @Test
  void saysToReplaceAnOldMaven() throws Exception {
    Path path = Throwaway.pathWith(temp.resolve("path"), "java");
    fakeProgram(path.resolve("mvn"), "Apache Maven 3.5.4");

    assertContains(firstUseWith(path).err(), "too old. Install Maven");
  }

  private Result firstUseWith(Path path) throws Exception {
    Path launcher = Throwaway.checkout(temp.resolve("checkout")).resolve("bin/noalias");
    Result result = new TestProcess(temp, launcher).with("PATH", path).without("JAVA_HOME").run();
    assertEquals("", result.out());
    return result.expect(2);
  }

  private static void fakeProgram(Path file, String output) throws Exception {
    Throwaway.write(file, "#!/bin/sh\necho '" + output + "'\n").toFile().setExecutable(true);
  }

  private void leaveLockOfKilledBuild(Path checkout) throws Exception {
    String endedProcess = new TestProcess(temp, "sh", "-c", "echo $$").run().out().strip();
    Path built = Files.createDirectories(checkout.resolve("target/launcher"));
    Files.createSymbolicLink(built.resolve("lock"), Path.of(endedProcess));
  }
}
