package noalias.remedy;

import java.util.Objects;
import noalias.hot.Portion;
import noalias.inspect.Code;
import noalias.inspect.Comments;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.join.CallPlace;
import noalias.join.Holder;
import noalias.ladder.Sizing;
import noalias.resolve.Builtin;
import noalias.rewrite.Rewrite;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** One leap at the top of a loop, for a local slice that too many branches grow to guard each. */
final class LoopGuard {
  private LoopGuard() {}

  /** Returns false unless one loop, and no loop inside it, makes nearly all of the arrays. */
  static boolean write(Patient patient, Sizing sizing, Prescription prescription) {
    Code code = patient.code();
    Stmt loop = loopOf(patient, patient.trail.place());
    double inside = 0;
    for (Portion portion : patient.slice.portions()) {
      Stmt own = loopOf(patient, portion.growing().site());
      inside += own != null && Nodes.same(own, loop) ? portion.bytes() : 0;
    }
    if (loop == null || inside < Patient.NEARLY_ALL * patient.slice.bytes()) {
      return false;
    }
    Stmt top = Objects.requireNonNull(Nodes.loopBody(loop)).statements().get(0);
    Expr slice = patient.trail.slice();
    if (!Purity.meansTheSameAt(code, slice, top.start())
        || !Comments.startsLine(patient.body.text(), top.start())) {
      return false;
    }
    Rewrite rewrite = prescription.rewriteOf(patient.body);
    String name = code.source(slice);
    String length = rewrite.words().builtin(Builtin.LEN, top) + "(" + name + ")";
    String capacity = rewrite.words().builtin(Builtin.CAP, top) + "(" + name + ")";
    String to = Long.toString(sizing.leapTo());
    String grown =
        patient.hasGrow()
            ? Guard.grown(rewrite, name, to + "-" + length, top)
            : Guard.copied(rewrite, name, code.facts().typeOf(slice), to, top);
    String test = length + " > " + sizing.leapAt() + " && " + capacity + " < " + to;
    rewrite.insertBefore(top, "// " + Wording.reasonToLeap(sizing));
    rewrite.insertBefore(top, rewrite.conditional(test, name + " = " + grown, top));
    return true;
  }

  /** The only loop that is around an append and not around the declaration of its slice. */
  private static @Nullable Stmt loopOf(Patient patient, CallPlace append) {
    if (!(patient.slice.holder() instanceof Holder.Variable variable)
        || variable.local().isCaptured()
        || append.body() != variable.body()
        || append.body() != patient.body) {
      return null;
    }
    Code code = patient.code();
    Stmt loop = Growth.outermostLoop(code, append.call(), variable.local().declaration().start());
    Stmt.Block body = loop == null ? null : Nodes.loopBody(loop);
    return body != null
            && Spans.contains(body, append.start())
            && Growth.outermostLoop(code, append.call(), body.start()) == null
        ? loop
        : null;
  }
}
