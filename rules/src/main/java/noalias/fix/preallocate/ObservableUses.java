package noalias.fix.preallocate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.OtherBuilds;
import noalias.query.TerminatingCalls;
import noalias.query.Write;
import noalias.query.flow.Effect;
import noalias.query.flow.Flow;
import noalias.query.length.AppendRegion;
import noalias.query.length.Completion;
import noalias.query.length.FinalLength;
import noalias.site.AppendSite;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * Whether any code can tell that a slice was made in one piece. While it grows, only its elements
 * may be used. Afterwards nothing may use its capacity, and nil stays nil unless nothing can see
 * it.
 */
final class ObservableUses {
  private final AppendedSlice growth;
  private final DeclarationIndex code;
  private final FinalLength length;
  private final AppendRegion region;
  private final Write start;

  ObservableUses(AppendedSlice growth, FinalLength length) {
    this.growth = growth;
    this.code = growth.code();
    this.length = length;
    this.region = length.appendRegion();
    this.start = Objects.requireNonNull(region.start());
  }

  /** Whether it matters, once the slice has grown, if it is nil or empty. */
  boolean seesNil() {
    return growth.isBorrowed()
        || afterwards().first(Effect.NIL, Effect.STORE, Effect.OUTSIDE, Effect.LOST) != null;
  }

  /** What could differ; null if nothing can. */
  @Nullable String risk() {
    String name = "`" + code.quote(growth.slice()) + "`";
    if (OtherBuilds.mayChangeElements(code, growth.slice())) {
      return "the elements of " + name + " may have another type in another build";
    } else if (isCapturedEarly()) {
      return "a function literal may use " + name + " while it grows";
    } else if (mayBeRecoveredEarly()) {
      return "a recovered panic may return " + name + " unfinished";
    }
    Flow.Event shared = Flow.ofValues(code, mentionsWhileGrowing(false)).first(Effect.values());
    if (shared != null) {
      return name + " is shared while it grows: " + shared.describe(code.text());
    }
    Flow.Event partial =
        partialResults()
            .first(
                Effect.NIL,
                Effect.CAPACITY,
                Effect.APPEND,
                Effect.STORE,
                Effect.OUTSIDE,
                Effect.LOST);
    if (partial != null) {
      return name
          + " may be returned unfinished, with spare room and never nil, and "
          + partial.describe(code.text());
    }
    Flow.Event later = afterwards().first(Effect.CAPACITY, Effect.APPEND, Effect.LOST);
    if (later != null) {
      return name + " would get another capacity, and " + later.describe(code.text());
    }
    // Whoever gets the slice may count on the room that the function chose to give it.
    return start.make() != null && !start.isEmpty() && !length.fallsShort() && seesNil()
        ? "other code may count on the capacity that " + name + " has now"
        : null;
  }

  /** An append in a branch that excludes the counted ones finds the slice as it was. */
  private Flow afterwards() {
    return Flow.besides(code, appends());
  }

  List<Expr.Call> appends() {
    List<Expr.Call> appends = new ArrayList<>(region.appends());
    for (Write write : growth.writes()) {
      AppendSite site = write.site();
      if (site != null && site.call().start() >= region.end()) {
        appends.add(site.call());
      }
    }
    return appends;
  }

  /** A literal that is made later cannot run during the growth of a variable that is as new. */
  private boolean isCapturedEarly() {
    Local variable = growth.variable();
    boolean repeats =
        AppendedSlice.outermostLoop(
                code,
                Objects.requireNonNull(code.parent(region.home())),
                variable.declaration().start())
            != null;
    return variable.isCaptured()
        && variable.occurrencesBetween(0, repeats ? Integer.MAX_VALUE : region.end()).stream()
            .anyMatch(use -> !Nodes.same(use.function(), variable.function()));
  }

  private int growsFrom() {
    return start.isEmpty() ? region.home().start() : start.target().end();
  }

  /** Those that are in a return statement, or else all the others but for the appends' own. */
  private List<Expr> mentionsWhileGrowing(boolean returned) {
    List<Expr> mentions = new ArrayList<>();
    for (Occurrence use : growth.variable().occurrencesBetween(growsFrom(), region.end())) {
      Expr mention =
          growth.isBorrowed() && code.user(use.name()) instanceof Expr.Selector field
              ? field
              : use.name();
      if (code.identity(mention).equals(code.identity(growth.slice()))
          && !isCounted(mention)
          && code.listed(mention) instanceof Stmt.Return == returned) {
        mentions.add(mention);
      }
    }
    return mentions;
  }

  /** {@code s, s[0] = append(s, x), y} writes to the old array, which may now be the new one. */
  private boolean isCounted(Expr mention) {
    int index = Spans.indexAt(region.appends(), mention.start());
    Expr.Call append = index < 0 ? null : region.appends().get(index);
    return append != null
        && Nodes.same(append.arguments().get(0).unparen(), mention)
        && (!(code.user(append) instanceof Stmt.Assign assign)
            || growth
                    .variable()
                    .occurrencesBetween(assign.start(), assign.values().get(0).start())
                    .size()
                <= 1);
  }

  /** A named result also gets out by a bare return. */
  private Flow partialResults() {
    Flow flow = Flow.ofValues(code, mentionsWhileGrowing(true));
    boolean leaves =
        growth.isResult()
            && Nodes.own(
                    Stmt.Return.class,
                    Objects.requireNonNull(Nodes.functionBody(growth.function())))
                .stream()
                .anyMatch(
                    exit ->
                        exit.results().isEmpty()
                            && exit.start() >= growsFrom()
                            && exit.start() < region.end());
    return leaves ? flow.returning(growth.variable()) : flow;
  }

  /** After a recovered panic the caller gets a named result as it then was. */
  private boolean mayBeRecoveredEarly() {
    List<Stmt> growing =
        Spans.between(Nodes.statements(code.parent(region.home())), growsFrom(), region.end());
    return growth.isResult()
        && TerminatingCalls.mayRecover(code, growth.function())
        && Completion.firstObstacle(code, growing) != null;
  }
}
