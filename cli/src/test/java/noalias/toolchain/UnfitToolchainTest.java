package noalias.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import noalias.cli.InProcess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What verify and doctor say when there is no Go to ask, or one too old to be worth asking. */
class UnfitToolchainTest {
  @TempDir private Path directory;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();

  @ParameterizedTest
  @ValueSource(strings = {"verify", "doctor"})
  void withoutGo(String command) {
    assertEquals(2, run(command, Map.of()));
    assertTrue(output.toString(UTF_8).startsWith("noalias: " + command + " needs the go command"));
  }

  @Test
  void doctorWithAnOldGo() throws IOException {
    assertEquals(1, run("doctor", oldGo()));
    assertTrue(output.toString(UTF_8).contains("go1.24.2 has no such optimization"));
  }

  @Test
  void verifyWithAnOldGo() throws IOException {
    Files.writeString(directory.resolve("x.go"), "package p\n");
    assertEquals(2, run("verify", oldGo()));
    assertTrue(output.toString(UTF_8).contains("verify needs Go 1.26 or newer"));
  }

  private Map<String, String> oldGo() throws IOException {
    Path goroot = Files.createDirectories(directory.resolve("go/src")).getParent();
    Files.writeString(goroot.resolve("VERSION"), "go1.24.2\n");
    Path go = Files.createDirectories(goroot.resolve("bin")).resolve(GoCommand.executable("go"));
    assertTrue(Files.createFile(go).toFile().setExecutable(true));
    return Map.of("GOROOT", goroot.toString());
  }

  private int run(String command, Map<String, String> environment) {
    return InProcess.run(
        List.of(command), directory, environment, InputStream.nullInputStream(), output, output);
  }
}
