package noalias.resolve;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Interface;
import noalias.types.Lazy;
import noalias.types.Member;
import noalias.types.Method;
import noalias.types.Named;
import noalias.types.Type;
import noalias.types.TypeParam;
import org.jspecify.annotations.Nullable;

/** The predeclared names, and those of package unsafe under their qualified spelling. */
final class Universe {
  private static final Map<String, Symbol> NAMES = declare();

  private Universe() {}

  static @Nullable Symbol lookup(String name) {
    return NAMES.get(name);
  }

  private static Map<String, Symbol> declare() {
    Map<String, Symbol> names = new HashMap<>();
    for (Basic basic : Basic.values()) {
      names.put(basic.spelling(), new Symbol.TypeName(basic));
    }
    for (Builtin builtin : Builtin.values()) {
      names.put(builtin.spelling(), builtin);
    }
    names.put("uint8", new Symbol.TypeName(Basic.UINT8));
    names.put("rune", new Symbol.TypeName(Basic.INT32));
    names.put("any", new Symbol.TypeName(Interface.ANY));
    Type text = new Type.Signature(List.of(), List.of(Basic.STRING), false);
    Member method = new Member("Error", "", Lazy.of(text), false, "");
    names.put("error", define("error", new Interface(List.of(method), List.of())));
    names.put("comparable", define("comparable", Interface.COMPARABLE));
    names.put("true", truth(true));
    names.put("false", truth(false));
    return names;
  }

  private static Symbol truth(boolean value) {
    return new Symbol.Const("", Lazy.of(new Typed(Basic.UNTYPED_BOOL, Constant.of(value))));
  }

  private static Symbol define(String name, Type definition) {
    return new Symbol.TypeName(new Named(new Predeclared(name, definition), List.of()));
  }

  private record Predeclared(String name, Type definition) implements Named.Declaration {
    @Override
    public String packagePath() {
      return "";
    }

    @Override
    public String packageName() {
      return "";
    }

    @Override
    public List<TypeParam> typeParameters() {
      return List.of();
    }

    @Override
    public @Nullable Method method(String methodName) {
      return null;
    }

    @Override
    public List<Method> methods() {
      return List.of();
    }

    @Override
    public boolean isInGenericFunction() {
      return false;
    }
  }
}
