package noalias.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.types.Arithmetic;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Lazy;
import noalias.types.Named;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;

/** Makes the symbols of constant, type and package-level variable declarations. */
public final class Declarations {
  private Declarations() {}

  public static void declare(
      Decl.Group group, LexicalScope scope, BiConsumer<Expr.Name, Symbol> into) {
    Decl.ValueSpec repeated = null;
    for (int iota = 0; iota < group.specs().size(); iota++) {
      Decl.Spec spec = group.specs().get(iota);
      if (spec instanceof Decl.TypeSpec type) {
        declareType(type, scope, into);
      } else if (spec instanceof Decl.ValueSpec values && group.kind() == Decl.Kind.VAR) {
        declareGlobals(values, scope, into);
      } else if (spec instanceof Decl.ValueSpec values) {
        repeated = repeated == null || !values.values().isEmpty() ? values : repeated;
        declareConstants(values.names(), repeated, iota, scope, into);
      }
    }
  }

  /** Declares type parameters in {@code scope}, where their constraints can see them all. */
  static List<TypeParam> typeParameters(List<Field> fields, NestedScope scope) {
    List<TypeParam> parameters = new ArrayList<>();
    for (Field field : fields) {
      for (Expr.Name name : field.names()) {
        TypeParam parameter = new TypeParam(name.name(), () -> Types.resolve(field.type(), scope));
        parameters.add(parameter);
        scope.declare(name, new Symbol.TypeName(parameter));
      }
    }
    return parameters;
  }

  private static void declareConstants(
      List<Expr.Name> names,
      Decl.ValueSpec spec,
      int iota,
      LexicalScope scope,
      BiConsumer<Expr.Name, Symbol> into) {
    List<Symbol> symbols = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      int index = i;
      Lazy<Typed> value =
          scope.isLocal()
              ? Lazy.of(constant(spec, index, iota, scope))
              : new Lazy<>(() -> constant(spec, index, iota, scope), Typed.CYCLE);
      symbols.add(new Symbol.Const(scope.file().owner().path(), value));
    }
    for (int i = 0; i < names.size(); i++) {
      into.accept(names.get(i), symbols.get(i));
    }
  }

  private static Typed constant(Decl.ValueSpec spec, int index, int iota, LexicalScope outer) {
    if (index >= spec.values().size()) {
      return new Typed(Unresolved.INVALID, null);
    }
    NestedScope scope = new NestedScope(outer);
    if (outer.lookup("iota") instanceof Symbol.Missing) {
      Typed counter = new Typed(Basic.UNTYPED_INT, Constant.of(iota));
      scope.declare("iota", new Symbol.Const("", Lazy.of(counter)));
    }
    Typed value = evaluate(spec.values().get(index), scope, 1);
    Type type = spec.type() == null ? value.type() : Types.resolve(spec.type(), scope);
    return new Typed(
        type,
        value.value() != null && type.underlying() instanceof Basic basic
            ? Arithmetic.convert(value.value(), basic)
            : Constant.Opaque.VALUE);
  }

  private static void declareGlobals(
      Decl.ValueSpec spec, LexicalScope scope, BiConsumer<Expr.Name, Symbol> into) {
    for (int i = 0; i < spec.names().size(); i++) {
      int index = i;
      Expr.Name name = spec.names().get(i);
      Lazy<Type> type = Lazy.type(() -> globalType(spec, index, scope));
      into.accept(name, new Symbol.Global(scope.file().owner().path(), name.name(), type));
    }
  }

  private static Type globalType(Decl.ValueSpec spec, int index, LexicalScope scope) {
    if (spec.type() != null) {
      return Types.resolve(spec.type(), scope);
    }
    if (spec.values().size() == spec.names().size()) {
      return evaluate(spec.values().get(index), scope, 1).type().defaulted();
    }
    if (spec.values().isEmpty()) {
      return Unresolved.INVALID;
    }
    Type all = evaluate(spec.values().get(0), scope, spec.names().size()).type();
    return all instanceof Type.Tuple tuple && index < tuple.types().size()
        ? tuple.types().get(index).defaulted()
        : Unresolved.from(all);
  }

  static Typed evaluate(Expr expression, LexicalScope scope, int results) {
    return scope.file().owner().program().evaluator().evaluate(expression, scope, results);
  }

  private static void declareType(
      Decl.TypeSpec spec, LexicalScope outer, BiConsumer<Expr.Name, Symbol> into) {
    LexicalScope scope = outer;
    List<TypeParam> parameters = List.of();
    if (!spec.typeParameters().isEmpty()) {
      NestedScope nested = new NestedScope(outer);
      parameters = typeParameters(spec.typeParameters(), nested);
      scope = nested;
    }
    LexicalScope inner = scope;
    Lazy<Type> definition = Lazy.type(() -> Types.resolve(spec.type(), inner));
    String path = outer.file().owner().path();
    if (spec.alias()) {
      into.accept(spec.name(), new Symbol.TypeName(path, definition, parameters));
    } else {
      DefinedType defined = new DefinedType(spec.name().name(), outer, parameters, definition);
      Lazy<Type> type = Lazy.of(new Named(defined, List.of()));
      into.accept(spec.name(), new Symbol.TypeName(path, type, List.of()));
    }
    if (outer.isLocal()) {
      definition.get();
      parameters.forEach(TypeParam::constraint);
    }
  }
}
