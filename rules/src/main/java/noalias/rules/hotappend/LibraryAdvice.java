package noalias.rules.hotappend;

import java.util.List;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.Saving;
import noalias.profile.match.AllocationSite;
import noalias.profile.match.ArraySample;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.LibraryBuffer;
import noalias.profile.pprof.StackFrame;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.site.facts.Local;
import noalias.syntax.Stmt;

/** What the caller can do about a slice that a library holds. */
final class LibraryAdvice {
  private LibraryAdvice() {}

  /** For a slice that the checked code has no name for. */
  static Advice outOfReach(ArraySample worst) {
    AllocationSite growing = worst.growing();
    if (growing.container() == LibraryBuffer.READ_ALL) {
      return Advice.advice(
          "replace io.ReadAll with io.ReadFull of a known size, or a reused buffer,",
          worst.slice().outgrown());
    }
    StackFrame leaf = worst.sample().leaf();
    if (growing.holderSearch().isCollected()
        && leaf.pprofFunction().names().contains("AppendSeq")) {
      return Advice.advice(
          "collect with slices.AppendSeq into a slice that has room for all",
          worst.slice().outgrown());
    }
    String what = growing.container() == null ? "slice" : growing.container().toString();
    StackFrame callee = worst.sample().stack().get(Math.max(0, growing.depth() - 1));
    if (growing.container() != null && growing.container().declares(callee.pprofFunction())) {
      return Advice.advice("call Grow on the " + what + " that this writes to, or reuse it", 0);
    }
    String inside =
        growing.container() != null
            ? callee.pprofFunction().shortName()
            : leaf.pprofFunction().shortName()
                + " ("
                + leaf.pprofFunction().fileName()
                + ":"
                + leaf.line()
                + ")";
    return Advice.advice("size or reuse the " + what + " that this call grows inside " + inside, 0);
  }

  /** For a builder or a buffer of the checked code. */
  static Advice of(HotSlice hotSlice, LibraryBuffer container) {
    List<String> reuse =
        container == LibraryBuffer.BUFFER ? List.of("or Reset and reuse it") : List.of();
    Saving saving = new PolicySearch(hotSlice.policyReplay(0)).first(0);
    double outgrown = hotSlice.slice.outgrown();
    if (!hotSlice.given.sizings().isEmpty()) {
      return PolicyText.alreadySized(hotSlice);
    } else if (saving.expected() < Math.max(hotSlice.worthwhile, outgrown / 4)) {
      return Advice.advice(
              "call " + hotSlice.name() + ".Grow with the final length of this " + container,
              outgrown)
          .with(reuse, List.of());
    }
    String grow = ".Grow(" + saving.sizing().first() + ")";
    FixBuilder fixBuilder = new FixBuilder();
    boolean written = true;
    List<HolderSearch> starters = new StackBuffer(hotSlice).starters();
    for (HolderSearch starter : starters) {
      starters = isFirstWrite(starter) ? List.of(starter) : starters;
    }
    for (HolderSearch starter : starters) {
      written &= growAbove(starter, grow, fixBuilder);
    }
    String action = "call " + hotSlice.name() + grow + " before writing to this " + container;
    return Advice.sized(hotSlice, action, saving, written ? fixBuilder : new FixBuilder())
        .with(reuse, List.of());
  }

  /** Right above a write, so that one that is never written to pays nothing. */
  private static boolean growAbove(HolderSearch write, String grow, FixBuilder fixBuilder) {
    DeclarationIndex code = write.place().body().code();
    Rewrite rewrite = fixBuilder.rewriteOf(write.place().body());
    Stmt statement = code.listed(write.place().call());
    Stmt simple = statement instanceof Stmt.If test ? test.init() : statement;
    if (statement == null
        || !(simple instanceof Stmt.Expression || simple instanceof Stmt.Assign)
        || !Nodes.same(code.user(write.place().call()), simple)
        || !Purity.isRepeatable(code, write.slice())
        || !rewrite.spreadOut(statement)) {
      return false;
    }
    String name = code.source(write.slice());
    rewrite.insertBefore(
        statement,
        isFirstWrite(write)
            ? name + grow
            : rewrite.conditional(name + ".Cap() == 0", name + grow, statement));
    return true;
  }

  /** Whether it is a local's first mention, in the block that declares that. */
  private static boolean isFirstWrite(HolderSearch write) {
    DeclarationIndex code = write.place().body().code();
    Local local = code.local(write.slice());
    Stmt declaration = local == null ? null : code.listed(local.declaration());
    Stmt statement = code.listed(write.slice());
    return local != null
        && declaration != null
        && statement != null
        && Nodes.same(code.parent(declaration), code.parent(statement))
        && local.occurrences().get(0).start() == write.slice().start();
  }
}
