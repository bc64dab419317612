package noalias.profile.match;

import java.util.List;
import noalias.profile.pprof.StackFrame;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import org.jspecify.annotations.Nullable;

/**
 * Where a growing slice is held. A parameter stands for the caller's argument, so that the appends
 * of a helper such as {@code appendField(buf)} share the histogram of the caller's {@code buf}.
 *
 * @param place the append, or the call that hands the slice on, in the holder's own function
 * @param slice the expression there that names it
 * @param repeats whether that call alone can grow one slice more than once
 */
public record HolderSearch(SliceHolder holder, SourceCall place, Expr slice, boolean repeats) {
  private static final int RECEIVER = -1;
  private static final int NO_PARAMETER = -2;

  /** Whether package slices both grows and holds it, as Collect and Sorted do. */
  public boolean isCollected() {
    return holder instanceof SliceHolder.Variable
        && !place.body().isChecked()
        && place.body().file().owner().path().equals("slices");
  }

  /** Follows the slice of a call in the frame at {@code depth} outwards. */
  static HolderSearch follow(
      SourceCall start, Expr operand, List<StackFrame> stack, int depth, LineMapping mapping) {
    HolderSearch holderSearch = at(start, operand, false);
    for (int next = depth + 1; next < stack.size(); next++) {
      int index = parameterIndex(holderSearch.holder);
      SourceDeclaration caller =
          index == NO_PARAMETER
              ? null
              : mapping.lookup.anywhere(stack.get(next).pprofFunction(), start.body());
      CodeLine line = caller == null ? null : mapping.lineOf(stack.get(next), caller);
      Expr.Call call = line == null ? null : line.callOf(stack.get(next - 1).pprofFunction());
      Expr argument = call == null ? null : argument(call, index);
      if (caller == null || call == null || argument == null) {
        break;
      }
      SourceCall place = new SourceCall(caller, call);
      boolean repeats = holderSearch.place.body().repeatsAfter(-1, holderSearch.place.call());
      HolderSearch outer =
          at(place, argument, repeats || (next > depth + 1 && holderSearch.repeats));
      if (outer.holder instanceof SliceHolder.Unnamed && holderSearch.place.body().isChecked()) {
        // A fresh argument, such as nil: the parameter is the only name that the slice has.
        return new HolderSearch(
            holderSearch.holder, holderSearch.place, holderSearch.slice, outer.repeats);
      }
      holderSearch = outer;
    }
    return holderSearch;
  }

  private static HolderSearch at(SourceCall place, Expr operand, boolean repeats) {
    SourceDeclaration body = place.body();
    Expr slice = SliceHolder.root(operand, body.facts());
    SliceHolder holder = SliceHolder.of(body.code(), slice);
    if (holder == null) {
      return new HolderSearch(
          new SliceHolder.Unnamed(body.code(), place.start()), place, slice, repeats);
    }
    boolean once =
        holder instanceof SliceHolder.Variable variable
            && isFresh(variable)
            && !body.repeatsAfter(variable.local().declaration().start(), place.call());
    return new HolderSearch(holder, place, slice, repeats || !once);
  }

  /** Whether a variable is declared empty, or with an array that nothing else has. */
  private static boolean isFresh(SliceHolder.Variable variable) {
    Facts facts = variable.code().facts();
    Write declared = Write.of(variable.code(), variable.local().declaration());
    Expr root = declared.value() == null ? null : SliceHolder.root(declared.value(), facts);
    return root == null
        ? declared.kind() == Write.Kind.NIL
        : facts.isNil(root)
            || facts.constantOf(root) != null
            || root instanceof Expr.Composite
            || facts.calls(root, Builtin.NEW)
            || facts.calls(root, Builtin.MAKE);
  }

  private static int parameterIndex(SliceHolder holder) {
    if (holder instanceof SliceHolder.Variable variable
        && variable.local().isParameter()
        && variable.local().function() instanceof Decl.Func function) {
      int index = 0;
      for (Field field : function.type().parameters()) {
        for (Expr.Name name : field.names()) {
          if (name.start() == variable.local().declaration().start()) {
            return index;
          }
          index++;
        }
      }
      return RECEIVER;
    }
    return NO_PARAMETER;
  }

  private static @Nullable Expr argument(Expr.Call call, int index) {
    if (index != RECEIVER) {
      return index < call.arguments().size() ? call.arguments().get(index) : null;
    }
    return call.function().unparen() instanceof Expr.Selector method ? method.operand() : null;
  }
}
