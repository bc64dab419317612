package noalias.rules.hotappend;

import java.util.Objects;
import noalias.fix.rewrite.CapacityGuard;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.growth.CapacityPolicy;
import noalias.profile.match.ArraySample;
import noalias.profile.match.SourceCall;
import noalias.query.AppendedSlice;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.flow.SliceHolder;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** One leap at the top of a loop, for a local slice that too many branches grow to guard each. */
final class LoopGuard {
  private LoopGuard() {}

  /** Returns false unless one loop, and no loop inside it, makes nearly all of the arrays. */
  static boolean write(HotSlice hotSlice, CapacityPolicy sizing, FixBuilder fixBuilder) {
    DeclarationIndex code = hotSlice.code();
    Stmt loop = loopOf(hotSlice, hotSlice.holderSearch.place());
    double inside = 0;
    for (ArraySample portion : hotSlice.slice.portions()) {
      Stmt own = loopOf(hotSlice, portion.growing().site());
      inside += own != null && Nodes.same(own, loop) ? portion.bytes() : 0;
    }
    if (loop == null || inside < HotSlice.NEARLY_ALL * hotSlice.slice.bytes()) {
      return false;
    }
    Stmt top = Objects.requireNonNull(Nodes.loopBody(loop)).statements().get(0);
    Expr slice = hotSlice.holderSearch.slice();
    if (!Purity.meansTheSameAt(code, slice, top.start())
        || !Comments.startsLine(hotSlice.body.text(), top.start())) {
      return false;
    }
    Rewrite rewrite = fixBuilder.rewriteOf(hotSlice.body);
    CapacityGuard room = new CapacityGuard(rewrite, code.source(slice), top);
    String to = Long.toString(sizing.leapTo());
    rewrite.insertBefore(top, "// " + PolicyText.reasonToLeap(sizing));
    room.assign(
        room.length() + " > " + sizing.leapAt() + " && " + room.capacity() + " < " + to,
        hotSlice.hasGrow()
            ? room.grown(to + "-" + room.length())
            : room.copied(code.facts().typeOf(slice), to));
    return true;
  }

  /** The only loop that is around an append and not around the declaration of its slice. */
  private static @Nullable Stmt loopOf(HotSlice hotSlice, SourceCall append) {
    if (!(hotSlice.slice.holder() instanceof SliceHolder.Variable variable)
        || variable.local().isCaptured()
        || append.body() != hotSlice.body) {
      return null;
    }
    DeclarationIndex code = hotSlice.code();
    Stmt loop =
        AppendedSlice.outermostLoop(code, append.call(), variable.local().declaration().start());
    Stmt.Block body = loop == null ? null : Nodes.loopBody(loop);
    return body != null
            && Spans.contains(body, append.start())
            && AppendedSlice.outermostLoop(code, append.call(), body.start()) == null
        ? loop
        : null;
  }
}
