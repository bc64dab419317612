package noalias.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SourceWriterTest {
  @TempDir Path folder;

  private static void replace(Path file) throws IOException {
    try (SourceWriter writer = new SourceWriter()) {
      writer.replace(file, "old".getBytes(UTF_8), "new".getBytes(UTF_8));
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no modes")
  void keepsTheModeAndTheLink() throws IOException {
    Path file = Files.writeString(folder.resolve("a.go"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrw-r--"));
    Path link = Files.createSymbolicLink(folder.resolve("link.go"), file);

    replace(link);

    assertEquals("new", Files.readString(file));
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("rwxrw-r--", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    assertEquals(2, folder.toFile().list().length);
  }

  @Test
  void leavesAFileThatChangedMeanwhile() throws IOException {
    Path file = Files.writeString(folder.resolve("a.go"), "edited");

    IOException refusal = assertThrows(IOException.class, () -> replace(file));

    assertEquals("it changed after it was read", refusal.getMessage());
    assertEquals("edited", Files.readString(file));
    assertEquals(1, folder.toFile().list().length);
  }

  @Test
  void doesNotBringBackADeletedFile() {
    assertThrows(NoSuchFileException.class, () -> replace(folder.resolve("a.go")));
    assertEquals(0, folder.toFile().list().length);
  }
}
