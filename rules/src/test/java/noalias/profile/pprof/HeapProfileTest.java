package noalias.profile.pprof;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeapProfileTest {
  private static final Path RECORDED =
      Path.of(System.getProperty("noalias.root"), "testdata/hot/hot.pprof");

  @TempDir Path scratch;

  private static byte[] plain() throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(RECORDED))) {
      return in.readAllBytes();
    }
  }

  private HeapProfile read(byte[] bytes) throws IOException, ProfileException {
    return HeapProfile.read(Files.write(scratch.resolve("p"), bytes));
  }

  private void assertRefused(byte[] bytes, String cause) {
    String message = assertThrows(ProfileException.class, () -> read(bytes)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void compressionMakesNoDifference() throws Exception {
    HeapProfile profile = HeapProfile.read(RECORDED);
    assertEquals(1, profile.rate());
    assertEquals(profile.bytes(), read(plain()).bytes());
  }

  @Test
  void whatIsNoWholeHeapProfileIsRefused() throws Exception {
    byte[] compressed = Files.readAllBytes(RECORDED);
    assertRefused(new byte[0], "empty");
    assertRefused(Arrays.copyOf(compressed, compressed.length - 3), "cut short");
    assertRefused(Arrays.copyOf(plain(), plain().length / 2), "cut short");
    assertRefused(
        "heap profile: 1: 16 [2: 32] @ heap/1048576\n".getBytes(ISO_8859_1), "binary form");
    String other =
        new String(plain(), ISO_8859_1).replace("alloc_", "delay_").replace("inuse_", "delay_");
    assertRefused(other.getBytes(ISO_8859_1), "not a heap profile");
  }

  @Test
  void theLimitHoldsAfterDecompression() throws Exception {
    Path bomb = scratch.resolve("bomb");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(bomb))) {
      out.write(new byte[HeapProfile.MAX_BYTES + 1]);
    }
    assertRefused(Files.readAllBytes(bomb), "limit of 64 MiB");
  }

  @Test
  void aDamagedProfileIsReadOrRefused() throws Exception {
    byte[] plain = plain();
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      byte[] damaged = plain.clone();
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      try {
        assertTrue(read(damaged).bytes() > 0);
      } catch (ProfileException expected) {
        refused++;
      }
    }
    assertTrue(refused > 0);
  }

  @Test
  void aSymbolIsTakenApart() {
    PprofFunction method =
        new PprofFunction(
            "gopkg.in/yaml%2ev3.(*T[go.shape.func(a/b.C, int),go.shape.*uint8]).M.func1", "", 0);
    assertEquals("gopkg.in/yaml.v3", method.packagePath());
    assertEquals(List.of("T", "M"), method.declaredNames());
    assertEquals(List.of("go.shape.func(a/b.C, int)", "go.shape.*uint8"), method.shapes());
    assertEquals(
        List.of("F", "Collect"),
        new PprofFunction("main.F.Collect[...]-range1", "", 0).declaredNames());
  }
}
