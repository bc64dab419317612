package noalias.analysis;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import noalias.ir.Func;
import noalias.ir.Variable;
import noalias.resolve.Builtin;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Observer;
import noalias.resolve.Symbol;
import noalias.resolve.Typed;
import noalias.site.Semantics;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Identity;
import noalias.types.Interface;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.TypeNames;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** What was heard while one declaration was lowered. */
final class Meanings implements Semantics, Observer {
  private static final Typed NOTHING = new Typed(Unresolved.INVALID, null);

  private final Node declaration;
  private final FileScope file;
  private final IdentityHashMap<Expr.Name, Symbol> symbols = new IdentityHashMap<>();
  private final IdentityHashMap<Symbol, Expr.Name> declaredBy = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Typed> values = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Typed> types = new IdentityHashMap<>();

  private Meanings(Node declaration, FileScope file) {
    this.declaration = declaration;
    this.file = file;
  }

  static Semantics of(Node declaration, FileScope file, Consumer<Observer> lower) {
    Meanings meanings = new Meanings(declaration, file);
    lower.accept(meanings);
    return meanings;
  }

  @Override
  public void declared(Expr.Name name, Symbol symbol) {
    symbols.put(name, symbol);
    declaredBy.put(symbol, name);
    if (symbol instanceof Variable variable) {
      values.put(name, new Typed(variable.type, null));
    }
  }

  @Override
  public void resolved(Expr.Name name, Symbol symbol) {
    symbols.put(name, symbol);
  }

  @Override
  public void typed(Expr expression, Typed typed, boolean isType) {
    (isType ? types : values).put(expression, typed);
  }

  @Override
  public @Nullable Referent referentOf(Expr.Name name) {
    Symbol symbol = symbols.get(name);
    ReferentKind kind = symbol == null ? null : kindOf(symbol);
    if (symbol == null || kind == null) {
      return null;
    }
    Expr.Name declaring = declaredBy.get(symbol);
    boolean here = declaring != null && declaring.start() >= declaration.start();
    String path = symbol instanceof Variable ? file.owner().path() : symbol.packagePath();
    if (symbol instanceof Builtin builtin && builtin.spelling().startsWith("unsafe.")) {
      path = "unsafe";
    }
    return new Referent(
        kind, name.name(), path, here && declaring != null ? declaring.start() : -1);
  }

  private static @Nullable ReferentKind kindOf(Symbol symbol) {
    if (symbol instanceof Variable variable) {
      return switch (variable.storage) {
        case PAUTO -> ReferentKind.LOCAL;
        case PPARAM ->
            variable.owner.kind == Func.Kind.RANGE_BODY
                ? ReferentKind.LOCAL
                : ReferentKind.PARAMETER;
        case PPARAMOUT -> ReferentKind.RESULT;
      };
    } else if (symbol instanceof Symbol.Global) {
      return ReferentKind.GLOBAL;
    } else if (symbol instanceof Symbol.Const) {
      return ReferentKind.CONSTANT;
    } else if (symbol instanceof Symbol.TypeName) {
      return ReferentKind.TYPE;
    } else if (symbol instanceof FuncSymbol) {
      return ReferentKind.FUNCTION;
    } else if (symbol instanceof Symbol.Imported) {
      return ReferentKind.PACKAGE;
    }
    return symbol instanceof Builtin ? ReferentKind.BUILTIN : null;
  }

  @Override
  public TypeKind kindOf(Expr expression) {
    Type type = typed(expression).type().defaulted().underlying();
    if (type instanceof Basic basic) {
      return kindOf(basic);
    } else if (type instanceof Type.Pointer pointer) {
      boolean toArray = pointer.element().underlying() instanceof Type.Array;
      return toArray ? TypeKind.POINTER_TO_ARRAY : TypeKind.POINTER;
    } else if (type instanceof Type.Slice) {
      return TypeKind.SLICE;
    } else if (type instanceof Type.Array) {
      return TypeKind.ARRAY;
    } else if (type instanceof Type.MapOf) {
      return TypeKind.MAP;
    } else if (type instanceof Type.Chan) {
      return TypeKind.CHANNEL;
    } else if (type instanceof Type.Signature) {
      return TypeKind.FUNCTION;
    } else if (type instanceof Interface) {
      return TypeKind.INTERFACE;
    }
    return type instanceof Struct ? TypeKind.STRUCT : TypeKind.OTHER;
  }

  private static TypeKind kindOf(Basic basic) {
    if (basic.isInteger()) {
      return TypeKind.INTEGER;
    } else if (basic.isFloat()) {
      return TypeKind.FLOAT;
    } else if (basic.isString()) {
      return TypeKind.STRING;
    }
    return basic.isBoolean() ? TypeKind.BOOLEAN : TypeKind.OTHER;
  }

  @Override
  public boolean isType(Expr expression) {
    return types.containsKey(expression);
  }

  @Override
  public boolean haveSameType(Expr first, Expr second) {
    return Identity.identical(typed(first).type().defaulted(), typed(second).type().defaulted());
  }

  @Override
  public String typeName(Expr expression) {
    return TypeNames.of(typed(expression).type().defaulted(), file.owner().path());
  }

  @Override
  public boolean isConstant(Expr expression) {
    return typed(expression).value() != null;
  }

  @Override
  public @Nullable BigInteger integerConstant(Expr expression) {
    Constant value = typed(expression).value();
    return value == null ? null : value.integer();
  }

  private Typed typed(Expr expression) {
    return values.getOrDefault(expression, types.getOrDefault(expression, NOTHING));
  }
}
