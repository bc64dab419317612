package noalias.remedy;

import java.util.List;
import noalias.facts.Local;
import noalias.hot.Portion;
import noalias.inspect.Code;
import noalias.inspect.Nodes;
import noalias.inspect.Purity;
import noalias.join.Container;
import noalias.join.Growing;
import noalias.join.Trail;
import noalias.ladder.Saving;
import noalias.ladder.SizingSearch;
import noalias.profile.StackFrame;
import noalias.rewrite.Rewrite;
import noalias.syntax.Stmt;

/** What the caller can do about a slice that a library holds. */
final class LibraryAdvice {
  private LibraryAdvice() {}

  /** For a slice that the checked code has no name for. */
  static Remedy outOfReach(Portion worst) {
    Growing growing = worst.growing();
    if (growing.container() == Container.READ_ALL) {
      return Remedy.advice(
          "replace io.ReadAll with io.ReadFull of a known size, or a reused buffer,",
          worst.slice().outgrown());
    }
    StackFrame leaf = worst.sample().leaf();
    if (growing.trail().isCollected() && leaf.routine().names().contains("AppendSeq")) {
      return Remedy.advice(
          "collect with slices.AppendSeq into a slice that has room for all",
          worst.slice().outgrown());
    }
    String what = growing.container() == null ? "slice" : growing.container().toString();
    StackFrame callee = worst.sample().stack().get(Math.max(0, growing.depth() - 1));
    if (growing.container() != null && growing.container().declares(callee.routine())) {
      return Remedy.advice("call Grow on the " + what + " that this writes to, or reuse it", 0);
    }
    String inside =
        growing.container() != null
            ? callee.routine().shortName()
            : leaf.routine().shortName()
                + " ("
                + leaf.routine().fileName()
                + ":"
                + leaf.line()
                + ")";
    return Remedy.advice("size or reuse the " + what + " that this call grows inside " + inside, 0);
  }

  /** For a builder or a buffer of the checked code. */
  static Remedy of(Patient patient, Container container) {
    List<String> reuse =
        container == Container.BUFFER ? List.of("or Reset and reuse it") : List.of();
    Saving saving = new SizingSearch(patient.cohorts(0)).first(0);
    double outgrown = patient.slice.outgrown();
    if (!patient.given.sizings().isEmpty()) {
      return Wording.alreadySized(patient);
    } else if (saving.expected() < Math.max(patient.worthwhile, outgrown / 4)) {
      return Remedy.advice(
              "call " + patient.name() + ".Grow with the final length of this " + container,
              outgrown)
          .with(reuse, List.of());
    }
    String grow = ".Grow(" + saving.sizing().first() + ")";
    Prescription prescription = new Prescription();
    boolean written = true;
    List<Trail> starters = new StackBuffer(patient).starters();
    for (Trail starter : starters) {
      starters = isFirstWrite(starter) ? List.of(starter) : starters;
    }
    for (Trail starter : starters) {
      written &= growAbove(starter, grow, prescription);
    }
    String action = "call " + patient.name() + grow + " before writing to this " + container;
    return Remedy.sized(patient, action, saving, written ? prescription : new Prescription())
        .with(reuse, List.of());
  }

  /** Right above a write, so that one that is never written to pays nothing. */
  private static boolean growAbove(Trail write, String grow, Prescription prescription) {
    Code code = write.place().body().code();
    Rewrite rewrite = prescription.rewriteOf(write.place().body());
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
  private static boolean isFirstWrite(Trail write) {
    Code code = write.place().body().code();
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
