package noalias.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;

class JarRewriterTest {
  private static final String PACKAGE = "noalias/bytecode";

  private Path jar;

  @BeforeEach
  void packTheSpecimens(@TempDir Path directory) throws Exception {
    jar = directory.resolve("specimens.jar");
    Path compiled = Path.of(Specimens.class.getResource("Specimens.class").toURI()).getParent();
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"));
        DirectoryStream<Path> files = Files.newDirectoryStream(compiled, "Specimens*")) {
      Path target = Files.createDirectories(zip.getPath(PACKAGE));
      for (Path file : files) {
        Files.copy(file, target.resolve(file.getFileName().toString()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  @SuppressWarnings("unchecked")
  void rewrittenCodeGivesTheSameResults(int times) throws Exception {
    for (int i = 0; i < times; i++) {
      JarRewriter.main(new String[] {jar.toString()});
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      Class<?> rewritten = loader.loadClass(Specimens.class.getName());
      for (long seed = 0; seed < 200; seed++) {
        Function<Long, ?> specimens = (Function<Long, ?>) rewritten.getConstructor().newInstance();
        assertEquals(new Specimens().apply(seed), specimens.apply(seed), "seed " + seed);
      }
    }
  }

  @Test
  void noLambdaIsLeftToLink() throws IOException {
    assertTrue(constantsOfSpecimens().contains("LambdaMetafactory"));
    JarRewriter.main(new String[] {jar.toString()});
    assertFalse(constantsOfSpecimens().contains("LambdaMetafactory"));
  }

  @Test
  void onlyAPlainGetterOpensItsField() throws Exception {
    JarRewriter.main(new String[] {jar.toString()});
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      assertEquals(2, loader.loadClass(Specimens.Point.class.getName()).getFields().length);
      assertEquals(0, loader.loadClass(Specimens.Overridable.class.getName()).getFields().length);
    }
  }

  @Test
  void aLibrarysOldClassGetsFramesThatVerify() throws Exception {
    ClassNode old = new ClassNode();
    new ClassReader(Branching.class.getName()).accept(old, ClassReader.SKIP_FRAMES);
    ClassWriter writer = new ClassWriter(0);
    old.version = Opcodes.V1_5;
    old.accept(new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, old.name, "Old")));
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      Files.write(zip.getPath("Old.class"), writer.toByteArray());
    }

    JarRewriter.main(new String[] {jar.toString()});

    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
        FileSystem zip = FileSystems.newFileSystem(jar)) {
      new ClassReader(Files.readAllBytes(zip.getPath("Old.class"))).accept(old, 0);
      assertEquals(Opcodes.V1_8, old.version);
      assertEquals(7, loader.loadClass("Old").getMethod("whole", boolean.class).invoke(null, true));
    }
  }

  /** Its two branches meet in a common superclass, which a frame has to name. */
  public static final class Branching {
    private Branching() {}

    public static int whole(boolean small) {
      Number number = small ? (Number) Integer.valueOf(7) : (Number) Long.valueOf(8);
      return number.intValue();
    }
  }

  private String constantsOfSpecimens() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      return Files.readString(zip.getPath(PACKAGE, "Specimens.class"), ISO_8859_1);
    }
  }
}
