package noalias.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import noalias.inspect.Code;
import noalias.inspect.Defers;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.inspect.Variable;
import noalias.inspect.Write;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Builds a named result in a local and returns that. The signature keeps its documenting name.
 *
 * @param start the first statement of the body that gives the slice an array
 * @param isDeclaredByStart whether that was {@code s = make(...)} and now declares the local
 * @param declaration what declares the local otherwise
 * @param firstUse the offset of the first use after the start
 */
record ResultToLocal(Stmt start, boolean isDeclaredByStart, String declaration, int firstUse) {
  /** Renames the slice from where it may stop being nil. Null if that could be noticed. */
  static @Nullable ResultToLocal begin(Growth growth, Rewrite rewrite) {
    Code code = growth.code();
    Variable result = growth.variable();
    Stmt.Block body = Nodes.functionBody(growth.function());
    Expr type = growth.type();
    if (body == null
        || type == null
        || !rewrite.isPlain(type)
        || result.isShared()
        || result.isCaptured()
        || Defers.mayRecover(code, body)) {
      return null;
    }
    int from = growth.nilUntil();
    Stmt start = body.statements().get(Spans.indexAt(body.statements(), from));
    boolean buffer = result.name().toLowerCase(Locale.ROOT).endsWith("buf");
    String local = rewrite.freshName(result.name() + (buffer ? "Acc" : "Buf"));
    int firstUse = body.end();
    for (Expr.Name mention : result.mentionsBetween(from, body.end())) {
      rewrite.replace(mention, local);
      firstUse = mention.start() < start.end() ? firstUse : Math.min(firstUse, mention.start());
    }
    String results = results(growth, local);
    for (Stmt.Return exit : Nodes.own(Stmt.Return.class, body)) {
      if (exit.start() > from && exit.results().isEmpty()) {
        if (results == null) {
          return null;
        }
        rewrite.replace(exit, "return " + results);
        firstUse = Math.min(firstUse, exit.start());
      }
    }
    rewrite.describe("build it in a local variable");
    Write first = growth.firstAllocation();
    if (start instanceof Stmt.Assign assign && isFreshArray(code, first, assign)) {
      rewrite.replace(assign.start(), assign.values().get(0).start(), local + " := ");
      return new ResultToLocal(start, true, "", firstUse);
    }
    return Purity.meansTheSameAt(code, type, start.start())
        ? new ResultToLocal(start, false, "var " + local + " " + code.source(type), firstUse)
        : null;
  }

  private static boolean isFreshArray(Code code, Write first, Stmt.Assign assign) {
    Expr value = first.value();
    Variable result = code.variable(first.target());
    return (first.kind() == Write.Kind.SMALL || first.kind() == Write.Kind.SIZED)
        && assign.targets().size() == 1
        && assign.start() == first.target().start()
        && code.text()
            .slice(first.target().end(), assign.values().get(0).start())
            .strip()
            .equals("=")
        && value != null
        && result != null
        && result.mentionsBetween(value.start(), value.end()).isEmpty()
        && code.semantics().haveSameType(value, result.declaration());
  }

  /** What a bare return stands for, or null if a result is blank and so cannot be named. */
  private static @Nullable String results(Growth growth, String local) {
    List<String> names = new ArrayList<>();
    for (Field field : Nodes.results(growth.function())) {
      for (Expr.Name name : field.names()) {
        if (name.isBlank()) {
          return null;
        }
        names.add(Nodes.same(name, growth.variable().declaration()) ? local : name.name());
      }
    }
    return String.join(", ", names);
  }
}
