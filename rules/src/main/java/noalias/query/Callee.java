package noalias.query;

import java.util.List;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.syntax.SyntaxException;
import noalias.syntax.Trees;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** A called function, known by its package and its name there, and read only if need be. */
public record Callee(String packagePath, String name, @Nullable FuncSymbol function) {
  /** Past this many calls from the checked code, a callee is taken to do anything. */
  public static final int DEEPEST = 3;

  /** Null for a call of a function value. An interface's method is named after the interface. */
  public static @Nullable Callee of(Facts facts, Expr.Call call) {
    FuncSymbol function = facts.calleeOf(call);
    if (function != null) {
      return new Callee(function.packagePath(), function.nameInPackage(), function);
    }
    if (call.function().unparen() instanceof Expr.Selector method
        && facts.typeOf(method.operand()) instanceof Named receiver
        && receiver.isInterface()) {
      Named.Declaration face = receiver.declaration();
      return new Callee(face.packagePath(), face.name() + "." + method.member().name(), null);
    }
    return null;
  }

  /** Such as {@code sync.Mutex.Lock} or {@code path/filepath.Join}. */
  public String qualifiedName() {
    return packagePath + "." + name;
  }

  /** Null unless it has one body for all builds, which parses and has no more nodes than that. */
  public @Nullable Facts read(int mostNodes) {
    try {
      Stmt.Block body = function == null ? null : function.declaration().body();
      if (function == null || body == null || function.variesByBuild()) {
        return null;
      }
      int[] nodes = {0};
      Trees.walk(body, node -> ++nodes[0] <= mostNodes);
      return nodes[0] <= mostNodes ? Facts.of(function) : null;
    } catch (SyntaxException broken) {
      return null;
    }
  }

  static boolean givesNothing(Facts facts, Expr.Call call) {
    return facts.typeOf(call) instanceof Type.Tuple results && results.types().isEmpty();
  }

  static List<Stmt> bodyOf(Facts facts) {
    return Nodes.statements(Nodes.functionBody(facts.declaration()));
  }
}
