package noalias.fix.unblock;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import noalias.fix.rewrite.Rewrite;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.TerminatingCalls;
import noalias.query.Write;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Identity;
import org.jspecify.annotations.Nullable;

/** Builds a named result in a local and returns that. The signature keeps its documenting name. */
final class ResultToLocal implements BlockerRewrite {
  /** What comes before the first array goes on using the result itself. */
  @Override
  public boolean mayRemove(AppendedSlice growth, Cause blocker) {
    return growth.isResult()
        && (blocker.kind() == CauseKind.NAMED_RESULT
            || (blocker.kind() == CauseKind.ALIASED && blocker.start() < growth.nilUntil()));
  }

  /** Renames the slice from where it may stop being nil, if that cannot be noticed. */
  @Override
  public boolean apply(AppendedSlice growth, Rewrite rewrite, List<Cause> blockers) {
    DeclarationIndex code = growth.code();
    Local result = growth.variable();
    Stmt.Block body = Nodes.functionBody(growth.function());
    Expr type = growth.type();
    if (body == null
        || type == null
        || !rewrite.comments().isPlain(type)
        || result.isShared()
        || result.isCaptured()
        || TerminatingCalls.mayRecover(code, growth.function())) {
      return false;
    }
    int from = growth.nilUntil();
    Stmt start = body.statements().get(Spans.indexAt(body.statements(), from));
    boolean buffer = result.name().toLowerCase(Locale.ROOT).endsWith("buf");
    String local = rewrite.words().freshName(result.name() + (buffer ? "Acc" : "Buf"));
    for (Occurrence mention : result.occurrencesBetween(from, body.end())) {
      rewrite.replace(mention, local);
    }
    String results = results(growth, local);
    for (Stmt.Return exit : Nodes.own(Stmt.Return.class, body)) {
      if (exit.start() > from && exit.results().isEmpty()) {
        if (results == null) {
          return false;
        }
        rewrite.replace(exit, "return " + results);
      }
    }
    rewrite.describe("build `" + growth.variable().name() + "` in a local variable");
    if (start instanceof Stmt.Assign assign && isFreshArray(growth, assign)) {
      rewrite.replace(assign.start(), assign.values().get(0).start(), local + " := ");
      return true;
    }
    rewrite.insertBefore(start, "var " + local + " " + code.source(type));
    return Purity.meansTheSameAt(code, type, start.start());
  }

  private static boolean isFreshArray(AppendedSlice growth, Stmt.Assign assign) {
    DeclarationIndex code = growth.code();
    Write first = growth.firstAllocation();
    Expr value = first.value();
    return (first.kind() == Write.Kind.LITERAL || first.make() != null)
        && assign.targets().size() == 1
        && assign.start() == first.target().start()
        && code.text()
            .slice(/* start= */ first.target().end(), /* end= */ assign.values().get(0).start())
            .strip()
            .equals("=")
        && value != null
        && first.spelledType() != null
        && growth.variable().occurrencesBetween(value.start(), value.end()).isEmpty()
        && Identity.identical(code.facts().typeOf(value), growth.variable().type());
  }

  /** What a bare return stands for, or null if a result is blank and so cannot be named. */
  private static @Nullable String results(AppendedSlice growth, String local) {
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
