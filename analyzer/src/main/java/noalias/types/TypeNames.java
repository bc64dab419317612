package noalias.types;

import java.util.List;
import noalias.syntax.Expr.Direction;

/** Spells types as Go source in one package would, cutting very long ones short. */
public final class TypeNames {
  private static final int LONGEST = 120;

  private final StringBuilder text = new StringBuilder();
  private final String packagePath;

  private TypeNames(String packagePath) {
    this.packagePath = packagePath;
  }

  public static String of(Type type, String packagePath) {
    TypeNames names = new TypeNames(packagePath);
    names.write("", type);
    return names.text.toString();
  }

  private void write(String prefix, Type type) {
    text.append(prefix);
    if (text.length() > LONGEST) {
      text.append("...");
    } else if (type instanceof Basic basic) {
      text.append(basic.spelling());
    } else if (type instanceof Unresolved unresolved) {
      text.append(unresolved.exact() ? unresolved.what() : "?");
    } else if (type instanceof TypeParam parameter) {
      text.append(parameter.name());
    } else if (type instanceof Named named) {
      writeNamed(named);
    } else if (type instanceof Type.Pointer pointer) {
      write("*", pointer.element());
    } else if (type instanceof Type.Slice slice) {
      write("[]", slice.element());
    } else if (type instanceof Type.Array array) {
      write(array.length() < 0 ? "[?]" : "[" + array.length() + "]", array.element());
    } else if (type instanceof Type.MapOf map) {
      write("map[", map.key());
      write("]", map.value());
    } else if (type instanceof Type.Chan chan) {
      text.append(chan.direction() == Direction.RECEIVE ? "<-chan" : "chan");
      write(chan.direction() == Direction.SEND ? "<- " : " ", chan.element());
    } else if (type instanceof Type.Signature func) {
      writeParameters(func);
      if (func.results().size() == 1) {
        write(" ", func.results().get(0));
      } else if (!func.results().isEmpty()) {
        writeList(" (", func.results(), ")");
      }
    } else if (type instanceof Struct struct) {
      text.append(struct.fields().isEmpty() ? "struct{}" : "struct{...}");
    } else if (type instanceof Interface face) {
      text.append(face.isEmpty() ? "any" : "interface{...}");
    } else if (type instanceof Type.Tuple tuple) {
      writeList("(", tuple.types(), ")");
    }
  }

  private void writeParameters(Type.Signature func) {
    List<Type> parameters = func.parameters();
    int fixed = parameters.size() - (func.variadic() ? 1 : 0);
    writeList("func(", parameters.subList(0, fixed), "");
    if (func.variadic()) {
      write(fixed == 0 ? "..." : ", ...", parameters.get(fixed).sliceElement());
    }
    text.append(')');
  }

  private void writeNamed(Named named) {
    Named.Declaration declaration = named.declaration();
    if (!declaration.packageName().isEmpty() && !declaration.packagePath().equals(packagePath)) {
      text.append(declaration.packageName()).append('.');
    }
    text.append(declaration.name());
    if (!named.arguments().isEmpty()) {
      writeList("[", named.arguments(), "]");
    }
  }

  private void writeList(String open, List<Type> types, String close) {
    text.append(open);
    for (int i = 0; i < types.size() && text.length() <= LONGEST; i++) {
      write(i == 0 ? "" : ", ", types.get(i));
    }
    text.append(close);
  }
}
