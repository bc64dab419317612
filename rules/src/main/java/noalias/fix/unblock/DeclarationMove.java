package noalias.fix.unblock;

import java.util.List;
import java.util.Objects;
import noalias.fix.rewrite.AttachedComments;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.VarGroups;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.Write;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;

/** Moves a slice's declaration down its block. The compiler only looks at what follows it. */
final class DeclarationMove implements BlockerRewrite {
  @Override
  public boolean mayRemove(AppendedSlice growth, Cause blocker) {
    CauseKind kind = blocker.kind();
    return (kind == CauseKind.INLINED_CALL || kind == CauseKind.CLOSURE || kind == CauseKind.LABEL)
        && blocker.end() <= growth.loop().start();
  }

  @Override
  public boolean apply(AppendedSlice growth, Rewrite rewrite, List<Cause> blockers) {
    DeclarationIndex code = growth.code();
    Write write = growth.writes().get(0);
    Stmt start = write.statement();
    Expr type = growth.type();
    if (start == null || type == null) {
      return false;
    }
    List<Stmt> siblings = Nodes.statements(code.parent(start));
    Stmt home =
        siblings.get(Spans.indexAt(siblings, growth.variable().occurrences().get(0).start()));
    boolean passes = false;
    for (Cause blocker : blockers) {
      passes |= start.end() <= blocker.start() && blocker.start() < home.start();
    }
    Expr value = write.value();
    if (!passes || !Purity.mayWait(code, type, value, start, home)) {
      return false;
    }
    rewrite.describe(
        "declare `"
            + growth.variable().name()
            + "` right before "
            + (Nodes.same(Nodes.unlabeled(home), growth.loop()) ? "the loop" : "its first use"));
    if (!Nodes.declaresOne(start)) {
      return value == null && split(growth, rewrite, type, home);
    } else if (!rewrite.comments().mayMove(start, growth.variable().name())) {
      return false;
    }
    rewrite.move(start, home);
    return true;
  }

  /** Takes a nil slice out of {@code var a, b []T} or out of a group. */
  private static boolean split(AppendedSlice growth, Rewrite rewrite, Expr type, Stmt home) {
    DeclarationIndex code = growth.code();
    Expr.Name variable = growth.variable().declaration();
    if (!(code.parent(variable) instanceof Decl.ValueSpec spec)
        || !rewrite.comments().isPlain(spec)) {
      return false;
    }
    List<String> others =
        spec.names().stream()
            .filter(name -> !Nodes.same(name, variable))
            .map(Expr.Name::name)
            .toList();
    // A comment on the line of several names, or above the whole group, cannot be divided.
    Stmt group = Objects.requireNonNull(code.listed(spec));
    AttachedComments comments = rewrite.comments();
    if (comments.startWithComments(spec) < spec.start()
        || !comments.around(group).isEmpty()
        || comments.continuesBelow(spec)
        || (!others.isEmpty() && comments.endWithComment(spec) > spec.end())) {
      return false;
    }
    String comment =
        others.isEmpty() ? rewrite.source(spec.end(), comments.endWithComment(spec)) : "";
    rewrite.insertBefore(home, "var " + variable.name() + " " + code.source(type) + comment);
    return VarGroups.replace(code, rewrite, spec, String.join(", ", others), code.source(type));
  }
}
