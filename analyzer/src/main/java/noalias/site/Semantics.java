package noalias.site;

import java.math.BigInteger;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** What the names and expressions of one top-level declaration mean, dead code included. */
public interface Semantics {
  /** The underlying type of a value, coarsely. */
  enum TypeKind {
    BOOLEAN,
    INTEGER,
    FLOAT,
    STRING,
    SLICE,
    ARRAY,
    POINTER_TO_ARRAY,
    POINTER,
    MAP,
    CHANNEL,
    FUNCTION,
    INTERFACE,
    STRUCT,
    /** Anything else, a type parameter and an unresolved type among them. */
    OTHER
  }

  enum ReferentKind {
    LOCAL,
    PARAMETER,
    RESULT,
    GLOBAL,
    CONSTANT,
    TYPE,
    FUNCTION,
    PACKAGE,
    /** A builtin function or {@code nil}. */
    BUILTIN
  }

  /**
   * What a name stands for. Two names mean the same thing if their referents are equal.
   *
   * @param packagePath the declaring package, the imported one for a package name, or empty for a
   *     predeclared name
   * @param declaredAt the offset of the declaring name if it is in this declaration, or else -1
   */
  record Referent(ReferentKind kind, String name, String packagePath, int declaredAt) {}

  /**
   * The meaning of a use, a declaring name, or the member of a qualified identifier. Null for
   * fields, methods, labels, {@code _} and what is unresolved.
   */
  @Nullable Referent referentOf(Expr.Name name);

  /** The kind of a value's type, or of the type that the expression denotes. */
  TypeKind kindOf(Expr expression);

  /** Whether the expression denotes a type, so that calling it is a conversion. */
  boolean isType(Expr expression);

  /** Whether both have, or denote, identical types that are known. */
  boolean haveSameType(Expr first, Expr second);

  /** A value's type as Go would print it, such as {@code int} or {@code []ast.Expr}. */
  String typeName(Expr expression);

  boolean isConstant(Expr expression);

  @Nullable BigInteger integerConstant(Expr expression);
}
