package noalias.bytecode;

import java.io.IOException;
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

/** Rewrites noalias's own classes in a jar. It leaves libraries alone, and may run twice. */
public final class JarRewriter {
  private JarRewriter() {}

  public static void main(String[] args) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]))) {
      Map<String, ClassNode> classes = read(jar.getPath("noalias"));
      GetterInlining.apply(classes);
      LambdaClasses.add(classes);
      for (ClassNode type : classes.values()) {
        // The frames stay valid: an instruction is replaced by one with the same effect on the
        // stack.
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        Files.write(jar.getPath(type.name + ".class"), writer.toByteArray());
      }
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
