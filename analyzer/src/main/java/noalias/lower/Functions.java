package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Closure;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Variable;
import noalias.ir.Variable.Storage;
import noalias.resolve.Types;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Stmt;
import noalias.types.Type;

/** Function declarations and literals: their parameters, results and bodies. */
final class Functions {
  private Functions() {}

  static void declared(Lowering cx, Decl.Func declaration) {
    Type.Signature signature = Types.signature(declaration.type(), cx.scope);
    Field receiver = declaration.receiver();
    if (receiver != null) {
      Type type = Types.resolve(receiver.type(), cx.scope);
      declare(cx, List.of(receiver), List.of(type), Storage.PPARAM, cx.func.parameters);
    }
    Stmt.Block body = declaration.body();
    if (body != null) {
      body(cx, declaration.type(), signature, body);
    }
  }

  static Ir literal(Lowering cx, Expr.FuncLit literal) {
    Type.Signature signature = Types.signature(literal.type(), cx.scope);
    Func closure = cx.func.newClosure(Func.Kind.LITERAL, literal);
    if (cx.purpose != Lowering.Purpose.TYPE) {
      Func outerFunc = cx.func;
      Frame outerFrame = cx.frame;
      cx.func = closure;
      cx.frame = new Frame(closure);
      cx.scope.open();
      body(cx, literal.type(), signature, literal.body());
      cx.scope.close();
      cx.func = outerFunc;
      cx.frame = outerFrame;
    }
    return new Closure(closure, signature);
  }

  private static void body(
      Lowering cx, Expr.FuncType written, Type.Signature signature, Stmt.Block body) {
    declare(cx, written.parameters(), signature.parameters(), Storage.PPARAM, cx.func.parameters);
    declare(cx, written.results(), signature.results(), Storage.PPARAMOUT, cx.func.results);
    List<Ir> statements = new ArrayList<>();
    Statements.list(cx, body.statements(), statements);
    cx.func.body = Ir.list(body, statements);
  }

  private static void declare(
      Lowering cx, List<Field> fields, List<Type> types, Storage storage, List<Variable> into) {
    int next = 0;
    for (Field field : fields) {
      if (field.names().isEmpty()) {
        into.add(new Variable("", types.get(next++), storage, cx.func, field));
      }
      for (Expr.Name name : field.names()) {
        String spelling = name.isBlank() ? "" : name.name();
        Variable variable = new Variable(spelling, types.get(next++), storage, cx.func, name);
        into.add(variable);
        cx.scope.declare(name, variable);
      }
    }
  }
}
