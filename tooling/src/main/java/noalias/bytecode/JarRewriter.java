package noalias.bytecode;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Rewrites the classes of a jar, so that a cold JVM has less to do. It may run twice. */
public final class JarRewriter {
  private JarRewriter() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    // The loader reads the jar as it was, and is closed before the new one takes its place.
    try (FileSystem jar = FileSystems.newFileSystem(file);
        URLClassLoader loader = new URLClassLoader(new URL[] {file.toUri().toURL()}, null)) {
      rewriteOwn(jar);
      for (ClassNode type : read(jar.getPath("/")).values()) {
        if (OldClasses.isOld(type)) {
          Files.write(jar.getPath(type.name + ".class"), OldClasses.upgraded(type, loader));
        }
      }
    }
  }

  private static void rewriteOwn(FileSystem jar) throws IOException {
    Map<String, ClassNode> classes = read(jar.getPath("noalias"));
    GetterInlining.apply(classes);
    LambdaClasses.add(classes);
    for (ClassNode type : classes.values()) {
      // The frames stay valid: an instruction is replaced by one with the same effect on the stack.
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(writer);
      Files.write(jar.getPath(type.name + ".class"), writer.toByteArray());
    }
  }

  private static Map<String, ClassNode> read(Path directory) throws IOException {
    Map<String, ClassNode> classes = new TreeMap<>();
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, 0);
        classes.put(type.name, type);
      }
    }
    return classes;
  }
}
