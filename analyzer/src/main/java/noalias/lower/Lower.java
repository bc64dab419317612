package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import noalias.ir.Func;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Literal;
import noalias.ir.Op;
import noalias.ir.Shape;
import noalias.ir.Uses;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.LexicalScope;
import noalias.resolve.Mentions;
import noalias.resolve.Observer;
import noalias.resolve.Typed;
import noalias.resolve.Types;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.SyntaxException;
import noalias.types.Type;

/** Types a declaration and builds its IR, with the rewrites of the compiler's front end. */
public final class Lower {
  /** A function's IR, and all its appends and defers, those in dead code included. */
  public record Lowered(Func func, List<Ir> sites) {}

  private Lower() {}

  /** A function whose own sites are wanted. */
  public static Lowered function(FuncSymbol symbol) {
    return function(symbol, symbol.declaration(), Observer.NONE);
  }

  /** The same from its pinned declaration, for an observer that points into that tree. */
  public static Lowered function(FuncSymbol symbol, Decl.Func declaration, Observer observer) {
    Lowering lowering = begin(Lowering.Purpose.VERDICTS, symbol, observer, List.of());
    return new Lowered(finish(lowering, declaration), lowering.sites);
  }

  /**
   * A function that is called.
   *
   * @param onStatement sees the live simple statements as they come, and may throw to stop
   */
  public static Func callee(FuncSymbol symbol, List<Shape> shapes, Consumer<Ir> onStatement) {
    Lowering lowering = begin(Lowering.Purpose.CALLEE, symbol, Observer.NONE, shapes);
    lowering.onStatement = onStatement;
    return finish(lowering, symbol.declaration());
  }

  /** The initializers of some package-level variables, as one function. */
  public static Lowered initializer(Decl.ValueSpec spec, FileScope file, Observer observer) {
    Func func = Func.initializer(spec, file.owner());
    Lowering lowering = new Lowering(Lowering.Purpose.VERDICTS, file, observer, func, List.of());
    Type type = spec.type() == null ? null : Types.resolve(spec.type(), lowering.scope);
    List<Ir> body = new ArrayList<>();
    for (Expr written : spec.values()) {
      Ir value = Expressions.value(lowering, written, type);
      if (type != null && spec.values().size() == spec.names().size()) {
        value = Conversions.assign(lowering, value, type);
      }
      // A store to a global is a use of the value, as one to the blank identifier alone is.
      body.add(Ir.statement(Op.OAS, written, Global.blank(written), value));
    }
    func.body = Ir.list(spec, body);
    Uses.record(func.body, func);
    return new Lowered(func, lowering.sites);
  }

  /**
   * The live code of a function, or of each initializer in a declaration of variables. There is
   * none if it does not parse, which its own file's check reports.
   */
  public static List<Func> all(Mentions.Mention declaration) {
    return all(declaration, List.of());
  }

  public static List<Func> all(Mentions.Mention declaration, List<Shape> shapes) {
    FileScope file = declaration.file();
    FuncSymbol function = file.owner().functionAt(declaration.outline());
    List<Func> funcs = new ArrayList<>();
    try {
      if (function != null && !function.name().equals("_")) {
        funcs.add(callee(function, shapes, statement -> {}));
      } else if (declaration.outline().parse() instanceof Decl.Group group
          && group.kind() == Decl.Kind.VAR) {
        for (Decl.Spec spec : group.specs()) {
          funcs.add(initializer((Decl.ValueSpec) spec, file, Observer.NONE).func());
        }
      }
    } catch (SyntaxException broken) {
      return List.of();
    }
    return funcs;
  }

  /** Fits {@link noalias.resolve.Evaluator}. */
  public static Typed evaluate(Expr expression, LexicalScope scope, int results) {
    Func func = Func.initializer(expression, scope.file().owner());
    Lowering lowering =
        new Lowering(Lowering.Purpose.TYPE, scope, scope.observer(), func, List.of());
    Ir value = Generics.standingAlone(lowering, Expressions.value(lowering, expression));
    return results > 1
        ? new Typed(new Type.Tuple(MultiValue.types(value, results)), null)
        : new Typed(value.type, value instanceof Literal literal ? literal.value : null);
  }

  private static Lowering begin(
      Lowering.Purpose purpose, FuncSymbol symbol, Observer observer, List<Shape> shapes) {
    Func func = Func.declared(symbol);
    return new Lowering(purpose, symbol.scope(), observer, func, shapes);
  }

  private static Func finish(Lowering lowering, Decl.Func declaration) {
    Functions.declared(lowering, declaration);
    Uses.record(lowering.func.body, lowering.func);
    return lowering.func;
  }
}
