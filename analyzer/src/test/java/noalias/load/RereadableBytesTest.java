package noalias.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RereadableBytesTest {
  @Test
  void aTextComesBackAsItWasOrNotAtAll(@TempDir Path directory) throws IOException {
    byte[] text = "package p".getBytes(UTF_8);
    Path file = Files.write(directory.resolve("p.go"), text);
    BuildContext context = BuildContext.detect(directory, Map.of("GOENV", "off"), List.of());
    RereadableBytes bytes = new RereadableBytes(new SourceStore(context, path -> {}), file, text);
    bytes.forget();
    assertArrayEquals(text, bytes.get());

    Files.writeString(file, "package q");
    bytes.forget();
    assertThrows(ChangedFileException.class, bytes::get);
  }
}
