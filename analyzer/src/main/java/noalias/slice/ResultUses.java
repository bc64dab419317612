package noalias.slice;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.escape.ArrayReach;
import noalias.escape.CalleeGraphs;
import noalias.escape.Passes;
import noalias.escape.ReturnedSlice;
import noalias.inline.Callees;
import noalias.inline.SeenResults;
import noalias.inline.SeenResults.Result;
import noalias.ir.Func;
import noalias.lower.Lower;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.storage.ResultUse;
import noalias.types.LimitException;

/** Follows a returned slice to the callers in its package, and to theirs where they return it. */
public final class ResultUses {
  private static final int MOST_CALLEES = 16;

  /** Each fix follows them anew, so a long chain of calls would take quadratic time. */
  private static final int DEEPEST_CALLER = 16;

  private final Callees callees;
  private final SeenResults seen;

  private ResultUses(Callees callees, SeenResults seen) {
    this.callees = callees;
    this.seen = seen;
  }

  public static Set<ResultUse> of(FuncSymbol function, int index, Callees callees) {
    SeenResults seen = callees.seenResultsIn(function.file().owner());
    synchronized (seen) {
      return new ResultUses(callees, seen).follow(new Result(function, index));
    }
  }

  private Set<ResultUse> follow(Result first) {
    Set<ResultUse> uses = EnumSet.noneOf(ResultUse.class);
    Set<Result> known = new HashSet<>(List.of(first));
    List<Result> level = List.of(first);
    for (int depth = 0; depth < DEEPEST_CALLER; depth++) {
      List<Result> above = new ArrayList<>();
      for (Result result : level) {
        readCallersOf(result.function());
        uses.addAll(seen.uses.getOrDefault(result, Set.of()));
        for (Result next : seen.returnedAs.getOrDefault(result, Set.of())) {
          if (known.add(next)) {
            above.add(next);
          }
        }
      }
      level = above;
    }
    return uses;
  }

  private void readCallersOf(FuncSymbol function) {
    if (!seen.namesSearched.add(function.name())) {
      return;
    }
    for (Mention caller : Mentions.of(function.name(), function.file().owner())) {
      try {
        if (seen.declarationsRead.add(caller.outline())) {
          for (Func func : Lower.all(caller)) {
            read(func);
          }
        }
      } catch (LimitException tooLarge) {
        // Nothing is seen of it, as of a caller in another package.
      }
    }
  }

  private void read(Func caller) {
    AppendOperands operands = AppendOperands.ofCaller(caller);
    Passes.Unit whole = new Passes.Unit(caller, caller.withClosures());
    for (ReturnedSlice slice :
        ReturnedSlice.allIn(Passes.escapes(whole, new CalleeGraphs(callees), MOST_CALLEES))) {
      Result result = new Result(slice.callee(), slice.index());
      ArrayReach reach = slice.reach();
      if (operands.grows(slice.call(), reach)) {
        note(result, ResultUse.APPENDED_TO);
      }
      if (slice.isInLoop()
          && reach.isComplete()
          && callees.mayBeInlined(slice.callee())
          && slice.outlivesItsIteration()) {
        note(result, ResultUse.KEPT_ACROSS_ITERATIONS);
      }
      for (int index : reach.results()) {
        seen.returnedAs
            .computeIfAbsent(result, unused -> new HashSet<>())
            .add(new Result(Objects.requireNonNull(caller.symbol), index));
      }
    }
  }

  private void note(Result result, ResultUse use) {
    seen.uses.computeIfAbsent(result, unused -> EnumSet.noneOf(ResultUse.class)).add(use);
  }
}
