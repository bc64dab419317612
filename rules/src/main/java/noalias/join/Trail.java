package noalias.join;

import java.util.List;
import noalias.facts.Facts;
import noalias.facts.Local;
import noalias.inspect.Write;
import noalias.profile.StackFrame;
import noalias.resolve.Builtin;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Operator;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Where a growing slice is held. A parameter stands for the caller's argument, so that the appends
 * of a helper such as {@code appendField(buf)} share the ladder of the caller's {@code buf}.
 *
 * @param place the append, or the call that hands the slice on, in the holder's own function
 * @param slice the expression there that names it
 * @param repeats whether that call alone can grow one slice more than once
 */
public record Trail(Holder holder, CallPlace place, Expr slice, boolean repeats) {
  private static final int RECEIVER = -1;
  private static final int NO_PARAMETER = -2;

  /** The expression whose array an operand shares: {@code s} in {@code append(s[:0], x)}. */
  public static Expr root(Expr operand, Facts facts) {
    Expr bare = operand.unparen();
    if (bare instanceof Expr.Slice part && part.max() == null) {
      return root(part.operand(), facts);
    } else if (bare instanceof Expr.Unary unary && unary.operator() != Operator.RECEIVE) {
      return root(unary.operand(), facts);
    } else if (bare instanceof Expr.Call call
        && !call.arguments().isEmpty()
        && (facts.calls(call, Builtin.APPEND) || facts.isType(call.function()))) {
      return root(call.arguments().get(0), facts);
    }
    return bare;
  }

  /** Null if the expression names no variable, field or element. */
  public static @Nullable Holder holderOf(Expr operand, Body body) {
    Facts facts = body.facts();
    Expr slice = root(operand, facts);
    Local local = facts.localOf(slice);
    if (local != null) {
      return new Holder.Variable(body, local);
    } else if (facts.symbolOf(slice) instanceof Symbol.Global global) {
      return new Holder.PackageVariable(global.packagePath(), global.name());
    } else if (slice instanceof Expr.Index index) {
      Holder container = holderOf(index.operand(), body);
      return new Holder.Elements(
          container != null ? container : new Holder.Unnamed(body, body.outline().start()));
    }
    return slice instanceof Expr.Selector selector ? fieldOf(selector, body) : null;
  }

  private static @Nullable Holder fieldOf(Expr.Selector selector, Body body) {
    MemberLookup member = body.facts().memberOf(selector);
    if (member == null || member.kind() != MemberLookup.Kind.FIELD) {
      return null;
    }
    int steps = member.path().size();
    Type owner =
        steps > 1
            ? member.path().get(steps - 2).field().type()
            : body.facts().typeOf(selector.operand());
    return MemberLookup.pointee(owner) instanceof Named named
        ? new Holder.StructField(named.declaration(), selector.member().name())
        : new Holder.Elements(new Holder.Unnamed(body, body.outline().start()));
  }

  /** Whether package slices both grows and holds it, as Collect and Sorted do. */
  public boolean isCollected() {
    return holder instanceof Holder.Variable variable
        && !variable.body().isChecked()
        && variable.body().file().owner().path().equals("slices");
  }

  /** Follows the slice of a call in the frame at {@code depth} outwards. */
  static Trail follow(
      CallPlace start, Expr operand, List<StackFrame> stack, int depth, Placement placement) {
    Trail trail = at(start, operand, false);
    for (int next = depth + 1; next < stack.size(); next++) {
      int index = parameterIndex(trail.holder);
      Body caller =
          index == NO_PARAMETER
              ? null
              : placement.routines.anywhere(stack.get(next).routine(), start.body());
      CodeLine line = caller == null ? null : placement.lineOf(stack.get(next), caller);
      Expr.Call call = line == null ? null : line.callOf(stack.get(next - 1).routine());
      Expr argument = call == null ? null : argument(call, index);
      if (caller == null || call == null || argument == null) {
        break;
      }
      CallPlace place = new CallPlace(caller, call);
      boolean repeats = trail.place.body().repeatsAfter(-1, trail.place.call());
      Trail outer = at(place, argument, repeats || (next > depth + 1 && trail.repeats));
      if (outer.holder instanceof Holder.Unnamed && trail.place.body().isChecked()) {
        // A fresh argument, such as nil: the parameter is the only name that the slice has.
        return new Trail(trail.holder, trail.place, trail.slice, outer.repeats);
      }
      trail = outer;
    }
    return trail;
  }

  private static Trail at(CallPlace place, Expr operand, boolean repeats) {
    Body body = place.body();
    Expr slice = root(operand, body.facts());
    Holder holder = holderOf(slice, body);
    if (holder == null) {
      return new Trail(new Holder.Unnamed(body, place.start()), place, slice, repeats);
    }
    boolean once =
        holder instanceof Holder.Variable variable
            && isFresh(variable)
            && !body.repeatsAfter(variable.local().declaration().start(), place.call());
    return new Trail(holder, place, slice, repeats || !once);
  }

  /** Whether a variable is declared empty, or with an array that nothing else has. */
  private static boolean isFresh(Holder.Variable variable) {
    Facts facts = variable.body().facts();
    Write declared = Write.of(variable.body().code(), variable.local().declaration());
    Expr root = declared.value() == null ? null : root(declared.value(), facts);
    return root == null
        ? declared.kind() == Write.Kind.NIL
        : facts.isNil(root)
            || facts.constantOf(root) != null
            || root instanceof Expr.Composite
            || facts.calls(root, Builtin.NEW)
            || facts.calls(root, Builtin.MAKE);
  }

  private static int parameterIndex(Holder holder) {
    if (holder instanceof Holder.Variable variable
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
