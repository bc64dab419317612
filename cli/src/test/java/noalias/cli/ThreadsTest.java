package noalias.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import noalias.conformance.RandomPrograms;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Threads share what they learn, and the output must not show which of them was first. */
class ThreadsTest {
  private static final String VERDICTS = "sites --copies --format json";
  private static final String FINDINGS = "--all --exit-zero --format json";

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(strings = {VERDICTS, FINDINGS})
  void oneThreadAndManyAgreeOnAPackageOfManyFiles(String command) throws Exception {
    Project project = new Project(scratch);
    String[] parts = RandomPrograms.program(1, 200).split("(?m)^(?=func F\\d*0\\()", -1);
    project.write("prelude.go", parts[0]);
    String header = parts[0].substring(0, parts[0].indexOf("\n)\n")) + "\n)\n";
    for (int i = 1; i < parts.length; i++) {
      project.write("part" + i + ".go", header + parts[i]);
    }
    assertSameOutput(project.root, project.environment, command);
  }

  @Tag("conformance")
  @ParameterizedTest
  @ValueSource(strings = {VERDICTS, FINDINGS})
  void oneThreadAndManyAgreeOnTheStandardLibrary(String command) throws Exception {
    assertSameOutput(scratch, Map.of("CGO_ENABLED", "0"), command + " std");
  }

  private static void assertSameOutput(
      Path directory, Map<String, String> variables, String command) throws Exception {
    List<String> alone = output(1, directory, variables, command);
    assertTrue(alone.size() > 100, alone::toString);
    assertIterableEquals(alone, output(8, directory, variables, command));
  }

  /** The number of threads follows that of the processors, which only a new JVM can be told. */
  private static List<String> output(
      int processors, Path directory, Map<String, String> variables, String command)
      throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:ActiveProcessorCount=" + processors,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    builder.command().addAll(List.of(command.split(" ")));
    builder.environment().putAll(variables);
    Process process =
        builder
            .directory(directory.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), command);
    return output.lines().toList();
  }
}
