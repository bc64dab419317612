package noalias.bytecode;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNCHRONIZED;
import static org.objectweb.asm.Opcodes.GETFIELD;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Reads the field where a getter that cannot be overridden is called. The JVM would interpret each
 * of those calls, and compile hundreds of getters on their own.
 */
final class GetterInlining {
  private record Signature(String owner, String name, String descriptor) {}

  private GetterInlining() {}

  static void apply(Map<String, ClassNode> classes) {
    Map<Signature, FieldNode> getters = new HashMap<>();
    for (ClassNode type : classes.values()) {
      for (MethodNode method : type.methods) {
        FieldNode field = fieldReturnedBy(type, method);
        if (field != null) {
          field.access = (field.access & ~(ACC_PRIVATE | ACC_PROTECTED)) | ACC_PUBLIC;
          getters.put(new Signature(type.name, method.name, method.desc), field);
        }
      }
    }
    for (ClassNode type : classes.values()) {
      for (MethodNode method : type.methods) {
        replaceCalls(method, getters);
      }
    }
  }

  private static void replaceCalls(MethodNode method, Map<Signature, FieldNode> getters) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof MethodInsnNode call) {
        FieldNode field = getters.get(new Signature(call.owner, call.name, call.desc));
        if (field != null) {
          method.instructions.set(
              call, new FieldInsnNode(GETFIELD, call.owner, field.name, field.desc));
        }
      }
    }
  }

  private static @Nullable FieldNode fieldReturnedBy(ClassNode type, MethodNode method) {
    List<AbstractInsnNode> code =
        Arrays.stream(method.instructions.toArray()).filter(each -> each.getOpcode() >= 0).toList();
    if (((type.access | method.access) & ACC_FINAL) != 0
        && (method.access & (ACC_STATIC | ACC_SYNCHRONIZED)) == 0
        && code.size() == 3
        && code.get(0) instanceof VarInsnNode
        && code.get(1) instanceof FieldInsnNode read
        && read.getOpcode() == GETFIELD
        && read.owner.equals(type.name)
        && method.desc.equals("()" + read.desc)) {
      return type.fields.stream()
          .filter(field -> field.name.equals(read.name))
          .findAny()
          .orElse(null);
    }
    return null;
  }
}
