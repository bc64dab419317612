package noalias.stackbuffer;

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
import noalias.resolve.PackageScope;
import noalias.site.storage.ResultUse;
import noalias.types.LimitException;

/** Follows a returned slice to its callers, and to theirs where they return it. */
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
    Set<ResultUse> uses = EnumSet.noneOf(ResultUse.class);
    Set<Result> known = new HashSet<>();
    List<Result> level = List.of(new Result(function, index));
    for (int depth = 0; depth < DEEPEST_CALLER; depth++) {
      List<Result> above = new ArrayList<>();
      for (Result result : level) {
        if (known.add(result)) {
          follow(result, callees, uses, above);
        }
      }
      level = above;
    }
    return uses;
  }

  /** Adds what the direct callers do with a result, and their own results that hold it. */
  private static void follow(
      Result result, Callees callees, Set<ResultUse> uses, List<Result> above) {
    FuncSymbol function = result.function();
    for (PackageScope user : function.file().owner().packagesThatSee(function.name(), false)) {
      SeenResults seen = callees.seenResultsIn(user);
      synchronized (seen) {
        new ResultUses(callees, seen).readCallers(function.name(), user);
        uses.addAll(seen.uses.getOrDefault(result, Set.of()));
        above.addAll(seen.returnedAs.getOrDefault(result, Set.of()));
      }
    }
    FuncSymbol original = function.original();
    if (original != null) {
      above.add(new Result(original, result.index()));
    }
  }

  private void readCallers(String name, PackageScope user) {
    if (!seen.namesSearched.add(name)) {
      return;
    }
    for (Mention caller : Mentions.of(name, user)) {
      try {
        if (seen.declarationsRead.add(caller.outline())) {
          for (Func func : Lower.all(caller)) {
            read(func);
          }
        }
      } catch (LimitException tooLarge) {
        // Nothing is seen of it, as of a caller in a package that is not checked.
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
