package noalias.bytecode;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives each lambda and method reference a class of its own. The JVM would link each through method
 * handles, and generate at run time those that the class-data archive has not seen.
 */
final class LambdaClasses {
  /** What javac calls for all but the serializable ones and the like, which stay as they are. */
  private static final String PLAIN_BOOTSTRAP = "metafactory";

  private LambdaClasses() {}

  static void add(Map<String, ClassNode> classes) {
    for (ClassNode type : List.copyOf(classes.values())) {
      ClassNode host =
          type.nestHostClass == null
              ? type
              : Objects.requireNonNull(classes.get(type.nestHostClass));
      int count = 0;
      for (MethodNode method : type.methods) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
          if (instruction instanceof InvokeDynamicInsnNode site
              && site.bsm.getName().equals(PLAIN_BOOTSTRAP)) {
            ClassNode lambda = LambdaClass.of(type.name + "$Lambda" + ++count, site);
            // As a member of the nest it may call the private method that holds its body.
            lambda.visitNestHost(host.name);
            host.visitNestMember(lambda.name);
            lambda.visitSource(type.sourceFile, null);
            classes.put(lambda.name, lambda);
            method.instructions.set(
                site,
                new MethodInsnNode(INVOKESTATIC, lambda.name, LambdaClass.FACTORY, site.desc));
          }
        }
      }
    }
  }
}
