package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Shape;
import noalias.ir.Variable;
import noalias.load.version.GoVersion;
import noalias.resolve.FuncSymbol;
import noalias.resolve.LexicalScope;
import noalias.resolve.LocalScope;
import noalias.resolve.Observer;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Sizes;
import noalias.types.Type;
import noalias.types.TypeParam;
import org.jspecify.annotations.Nullable;

/** The state of one walk that types a declaration and builds its IR. */
final class Lowering {
  /** How much of the source is wanted. */
  enum Purpose {
    /** All of it: dead code has sites too. */
    VERDICTS,
    /** The live code. */
    CALLEE,
    /** Only the type and constant value of an expression. */
    TYPE
  }

  final Purpose purpose;
  final LocalScope scope;

  /** Every append and defer met, live or dead. */
  final List<Ir> sites = new ArrayList<>();

  /** The function that code is being added to. */
  Func func;

  /** The source function around it: they differ in the body of a range over a function. */
  Frame frame;

  /** Sees each simple statement that is certainly part of the outermost function. */
  @Nullable Consumer<Ir> onStatement;

  /** The number of enclosing pieces of code that are dead, or may be. */
  int deadDepth;

  private final List<Shape> shapes;

  /** {@code shapes} has one entry for each type parameter of the function, or none. */
  Lowering(Purpose purpose, LexicalScope outer, Observer observer, Func func, List<Shape> shapes) {
    FuncSymbol symbol = func.symbol;
    this.purpose = purpose;
    this.scope =
        new LocalScope(outer, symbol != null && !symbol.typeParameters().isEmpty(), observer);
    this.func = func;
    this.frame = new Frame(func);
    this.shapes = shapes;
  }

  String packagePath() {
    return scope.file().owner().path();
  }

  Sizes sizes() {
    return scope.file().owner().program().sizes();
  }

  GoVersion release() {
    return scope.file().owner().program().rules();
  }

  Shape shapeOf(Type type) {
    FuncSymbol symbol = func.symbol;
    int index =
        symbol != null && type instanceof TypeParam ? symbol.typeParameters().indexOf(type) : -1;
    return index >= 0 && index < shapes.size() ? shapes.get(index) : Shape.of(type);
  }

  List<Shape> shapesOf(List<Type> types) {
    List<Shape> found = new ArrayList<>(types.size());
    for (Type type : types) {
      found.add(shapeOf(type));
    }
    return found;
  }

  Variable temporary(Type type, Node at) {
    return Variable.temporary(type, func, at);
  }

  /** A new variable, not yet in scope. */
  Variable local(Expr.Name name, Type type) {
    return new Variable(name.name(), type, Variable.Storage.PAUTO, func, name);
  }

  void emit(Ir statement, List<Ir> out) {
    out.add(statement);
    if (onStatement != null && deadDepth == 0 && func.parent == null) {
      onStatement.accept(statement);
    }
  }
}
