package noalias.bytecode;

import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Writes the class that {@link java.lang.invoke.LambdaMetafactory} would make for a call site. */
final class LambdaClass {
  /** The static method that takes the captured values, as the call site did. */
  static final String FACTORY = "capture$";

  private static final Type OBJECT = Type.getType(Object.class);

  private final ClassNode node = new ClassNode();
  private final Type self;
  private final InvokeDynamicInsnNode site;
  private final Type[] captured;

  private LambdaClass(String name, InvokeDynamicInsnNode site) {
    this.self = Type.getObjectType(name);
    this.site = site;
    this.captured = Type.getArgumentTypes(site.desc);
  }

  static ClassNode of(String name, InvokeDynamicInsnNode site) {
    LambdaClass lambda = new LambdaClass(name, site);
    String[] implemented = {Type.getReturnType(site.desc).getInternalName()};
    lambda.node.visit(
        V17, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, "java/lang/Object", implemented);
    lambda.addFactory(lambda.addConstructor());
    lambda.addForwarder((Type) site.bsmArgs[0], (Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]);
    return lambda.node;
  }

  private Method addConstructor() {
    Method constructor = new Method("<init>", Type.VOID_TYPE, captured);
    GeneratorAdapter code = new GeneratorAdapter(ACC_PRIVATE, constructor, null, null, node);
    code.loadThis();
    code.invokeConstructor(OBJECT, Method.getMethod("void <init> ()"));
    for (int i = 0; i < captured.length; i++) {
      node.visitField(ACC_PRIVATE | ACC_FINAL, field(i), captured[i].getDescriptor(), null, null);
      code.loadThis();
      code.loadArg(i);
      code.putField(self, field(i), captured[i]);
    }
    code.returnValue();
    code.endMethod();
    return constructor;
  }

  private void addFactory(Method constructor) {
    GeneratorAdapter code =
        new GeneratorAdapter(ACC_STATIC, new Method(FACTORY, site.desc), null, null, node);
    code.newInstance(self);
    code.dup();
    code.loadArgs();
    code.invokeConstructor(self, constructor);
    code.returnValue();
    code.endMethod();
  }

  /** The interface's method is {@code erased}, and {@code exact} with its type arguments. */
  private void addForwarder(Type erased, Handle target, Type exact) {
    Method method = new Method(site.name, erased.getDescriptor());
    GeneratorAdapter code = new GeneratorAdapter(ACC_PUBLIC, method, null, null, node);
    Type owner = Type.getObjectType(target.getOwner());
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    Type result = Type.getReturnType(target.getDesc());
    if (target.getTag() == H_NEWINVOKESPECIAL) {
      code.newInstance(owner);
      code.dup();
      result = owner;
    } else if (target.getTag() != H_INVOKESTATIC) {
      parameters.add(0, owner);
    }
    for (int i = 0; i < captured.length; i++) {
      code.loadThis();
      code.getField(self, field(i), captured[i]);
    }
    for (int i = 0; i < erased.getArgumentCount(); i++) {
      code.loadArg(i);
      convert(code, erased.getArgumentTypes()[i], exact.getArgumentTypes()[i]);
      convert(code, exact.getArgumentTypes()[i], parameters.get(captured.length + i));
    }
    code.visitMethodInsn(
        opcodeOf(target),
        target.getOwner(),
        target.getName(),
        target.getDesc(),
        target.isInterface());
    // A void method returns with the unwanted result still on its stack, which is allowed.
    if (erased.getReturnType().getSort() != Type.VOID) {
      convert(code, result, erased.getReturnType());
    }
    code.returnValue();
    code.endMethod();
  }

  private static int opcodeOf(Handle target) {
    return switch (target.getTag()) {
      case H_INVOKESTATIC -> INVOKESTATIC;
      case H_NEWINVOKESPECIAL -> INVOKESPECIAL;
      // javac leaves no other special call to the JVM than that of a private method.
      default -> target.isInterface() ? INVOKEINTERFACE : INVOKEVIRTUAL;
    };
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (from.equals(to)) {
      return;
    }
    if (isPrimitive(from) && isPrimitive(to)) {
      code.cast(from, to);
    } else if (isPrimitive(from)) {
      code.valueOf(from);
    } else if (isPrimitive(to) && from.equals(Type.getType(Character.class))) {
      code.unbox(Type.CHAR_TYPE);
      code.cast(Type.CHAR_TYPE, to);
    } else if (isPrimitive(to)) {
      code.unbox(to);
    } else {
      code.checkCast(to);
    }
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }

  private static String field(int index) {
    return "captured" + index;
  }
}
