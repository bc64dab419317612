package noalias.site.facts;

import java.util.ArrayList;
import java.util.List;
import noalias.resolve.Symbol;
import noalias.syntax.Import;
import noalias.types.Basic;
import noalias.types.Identity;
import noalias.types.Interface;
import noalias.types.Member;
import noalias.types.Named;
import noalias.types.Type;
import noalias.types.TypeParam;
import org.jspecify.annotations.Nullable;

/** Spells a type for new code, using only names that mean it at that place. */
public final class TypeSpelling {
  private TypeSpelling() {}

  /** Null if the file cannot name the type at the offset. */
  public static @Nullable String of(Type type, Facts facts, int offset) {
    if (type instanceof Type.Pointer pointer) {
      return prefixed("*", of(pointer.element(), facts, offset));
    } else if (type instanceof Type.Slice slice) {
      return prefixed("[]", of(slice.element(), facts, offset));
    } else if (type instanceof Type.MapOf map) {
      String key = of(map.key(), facts, offset);
      return key == null ? null : prefixed("map[" + key + "]", of(map.value(), facts, offset));
    } else if (type instanceof Interface face && face.isEmpty()) {
      boolean hasAny = facts.file().languageVersion().atLeast(18);
      return hasAny && means("any", type, facts, offset) ? "any" : "interface{}";
    } else if (type instanceof Named named) {
      return named(named, facts, offset);
    }
    String name =
        type instanceof TypeParam parameter
            ? parameter.name()
            : type instanceof Basic basic ? basic.spelling() : null;
    return name != null && means(name, type, facts, offset) ? name : null;
  }

  private static @Nullable String named(Named type, Facts facts, int offset) {
    Named.Declaration declaration = type.declaration();
    String name = declaration.name();
    boolean visible =
        facts.meaningAt(name, offset) instanceof Symbol.TypeName found
            && found.type().get() instanceof Named meant
            && meant.declaration().equals(declaration);
    String qualifier = visible ? "" : qualifier(declaration, facts, offset);
    List<String> arguments = new ArrayList<>();
    for (Type argument : type.arguments()) {
      String spelled = of(argument, facts, offset);
      if (spelled == null) {
        return null;
      }
      arguments.add(spelled);
    }
    return qualifier == null
        ? null
        : qualifier + name + (arguments.isEmpty() ? "" : "[" + String.join(", ", arguments) + "]");
  }

  private static @Nullable String qualifier(Named.Declaration type, Facts facts, int offset) {
    for (Import spec : facts.file().source().imports()) {
      String name = spec.name() != null ? spec.name() : type.packageName();
      if (spec.path().equals(type.packagePath())
          && Member.isExported(type.name())
          && facts.meaningAt(name, offset) instanceof Symbol.Imported imported
          && imported.packagePath().equals(spec.path())) {
        return name + ".";
      }
    }
    return null;
  }

  private static boolean means(String name, Type type, Facts facts, int offset) {
    return facts.meaningAt(name, offset) instanceof Symbol.TypeName found
        && Identity.identical(found.type().get(), type);
  }

  private static @Nullable String prefixed(String prefix, @Nullable String rest) {
    return rest == null ? null : prefix + rest;
  }
}
