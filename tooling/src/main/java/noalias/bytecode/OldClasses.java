package noalias.bytecode;

import static org.objectweb.asm.Opcodes.V1_8;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Brings a library's classes from before Java 6 up to date, as picocli's are. They have no frames,
 * and Java 17 cannot share such classes from the boot class path.
 */
final class OldClasses {
  private static final int FIRST_WITH_FRAMES = 50;

  private OldClasses() {}

  static boolean isOld(ClassNode type) {
    // The minor version is in the upper half.
    return (type.version & 0xFFFF) < FIRST_WITH_FRAMES;
  }

  /** {@code loader} must find the classes that it uses. */
  static byte[] upgraded(ClassNode type, ClassLoader loader) {
    ClassWriter writer =
        new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
          @Override
          protected ClassLoader getClassLoader() {
            return loader;
          }
        };
    type.version = V1_8;
    type.accept(writer);
    return writer.toByteArray();
  }
}
