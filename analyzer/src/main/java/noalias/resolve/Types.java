package noalias.resolve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Literals;
import noalias.syntax.Operator;
import noalias.types.Constant;
import noalias.types.Interface;
import noalias.types.Lazy;
import noalias.types.Member;
import noalias.types.Named;
import noalias.types.Struct;
import noalias.types.Substitution;
import noalias.types.Type;
import noalias.types.Unresolved;

/** Turns type expressions into types. */
public final class Types {
  private Types() {}

  @SuppressWarnings("ReferenceEquality")
  public static Type resolve(Expr expression, LexicalScope scope) {
    Type type = resolveUnobserved(expression, scope);
    if (scope.observer() != Observer.NONE) {
      scope.observer().typed(expression, new Typed(type, null), true);
    }
    return type;
  }

  public static List<Type> resolve(List<Expr> expressions, LexicalScope scope) {
    List<Type> types = new ArrayList<>(expressions.size());
    for (Expr expression : expressions) {
      types.add(resolve(expression, scope));
    }
    return types;
  }

  public static Type.Signature signature(Expr.FuncType func, LexicalScope scope) {
    List<Type> parameters = fieldTypes(func.parameters(), scope);
    if (func.variadic() && !parameters.isEmpty()) {
      int last = parameters.size() - 1;
      parameters.set(last, new Type.Slice(parameters.get(last)));
    }
    return new Type.Signature(parameters, fieldTypes(func.results(), scope), func.variadic());
  }

  private static Type resolveUnobserved(Expr expression, LexicalScope scope) {
    Symbol symbol = scope.symbolOf(expression);
    if (symbol instanceof Symbol.TypeName name) {
      return name.type().get();
    } else if (symbol instanceof Symbol.Missing missing) {
      return new Unresolved(missing.name(), true);
    } else if (expression instanceof Expr.Unary star && star.operator() == Operator.MUL) {
      return new Type.Pointer(resolve(star.operand(), scope));
    } else if (expression instanceof Expr.SliceType slice) {
      return new Type.Slice(resolve(slice.element(), scope));
    } else if (expression instanceof Expr.Paren paren) {
      return resolve(paren.inner(), scope);
    } else if (expression instanceof Expr.ArrayType array) {
      return new Type.Array(length(array, scope), resolve(array.element(), scope));
    } else if (expression instanceof Expr.MapType map) {
      return new Type.MapOf(resolve(map.key(), scope), resolve(map.value(), scope));
    } else if (expression instanceof Expr.ChanType chan) {
      return new Type.Chan(chan.direction(), resolve(chan.element(), scope));
    } else if (expression instanceof Expr.FuncType func) {
      return signature(func, scope);
    } else if (expression instanceof Expr.StructType struct) {
      return struct(struct, scope);
    } else if (expression instanceof Expr.InterfaceType face) {
      return face.elements().isEmpty() ? Interface.ANY : face(face, scope);
    } else if (expression instanceof Expr.Index index) {
      return instance(index, scope);
    } else if (expression instanceof Expr.Binary || expression instanceof Expr.Unary) {
      List<Type.Term> terms = new ArrayList<>();
      addTerms(expression, scope, terms);
      return new Type.Union(terms);
    }
    return Unresolved.INVALID;
  }

  private static Type instance(Expr.Index index, LexicalScope scope) {
    List<Type> arguments = resolve(index.indices(), scope);
    Type generic = resolve(index.operand(), scope);
    if (scope.symbolOf(index.operand().unparen()) instanceof Symbol.TypeName alias
        && !alias.aliasParameters().isEmpty()) {
      return new Substitution(alias.aliasParameters(), arguments).apply(generic);
    }
    return generic instanceof Named named
        ? new Named(named.declaration(), arguments)
        : Unresolved.from(generic);
  }

  private static long length(Expr.ArrayType array, LexicalScope scope) {
    Expr written = array.length();
    Constant value = written == null ? null : Declarations.evaluate(written, scope, 1).value();
    BigInteger length = value == null ? null : value.integer();
    return length == null || length.signum() < 0 || length.bitLength() > 62
        ? Type.Array.UNKNOWN_LENGTH
        : length.longValue();
  }

  private static List<Type> fieldTypes(List<Field> fields, LexicalScope scope) {
    List<Type> types = new ArrayList<>(fields.size());
    for (Field field : fields) {
      Type type = resolve(field.type(), scope);
      for (int i = Math.max(1, field.names().size()); i > 0; i--) {
        types.add(type);
      }
    }
    return types;
  }

  private static Struct struct(Expr.StructType struct, LexicalScope scope) {
    String path = scope.file().owner().path();
    List<Member> members = new ArrayList<>(struct.fields().size());
    for (Field field : struct.fields()) {
      Lazy<Type> type = scope.later(() -> resolve(field.type(), scope));
      String tag =
          field.tag() == null
              ? ""
              : new String(Literals.unquote(scope.file().text(), field.tag()), ISO_8859_1);
      if (field.names().isEmpty()) {
        members.add(new Member(embeddedName(field.type()), path, type, true, tag));
      }
      for (Expr.Name name : field.names()) {
        members.add(new Member(name.name(), path, type, false, tag));
      }
    }
    return new Struct(members);
  }

  private static String embeddedName(Expr type) {
    if (type instanceof Expr.Unary star) {
      return embeddedName(star.operand());
    } else if (type instanceof Expr.Index index) {
      return embeddedName(index.operand());
    } else if (type instanceof Expr.Selector selector) {
      return selector.member().name();
    }
    return type instanceof Expr.Name name ? name.name() : "_";
  }

  private static Interface face(Expr.InterfaceType face, LexicalScope scope) {
    List<Member> methods = new ArrayList<>();
    List<Lazy<Type>> embedded = new ArrayList<>();
    for (Field element : face.elements()) {
      Lazy<Type> type = scope.later(() -> resolve(element.type(), scope));
      if (element.names().isEmpty()) {
        embedded.add(type);
      } else {
        String name = element.names().get(0).name();
        methods.add(new Member(name, scope.file().owner().path(), type, false, ""));
      }
    }
    return new Interface(methods, embedded);
  }

  private static void addTerms(Expr union, LexicalScope scope, List<Type.Term> into) {
    if (union instanceof Expr.Binary binary) {
      addTerms(binary.left(), scope, into);
      addTerms(binary.right(), scope, into);
    } else if (union instanceof Expr.Unary tilde && tilde.operator() != Operator.MUL) {
      into.add(new Type.Term(true, resolve(tilde.operand(), scope)));
    } else {
      into.add(new Type.Term(false, resolve(union, scope)));
    }
  }
}
