package noalias.query.length;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.PathMentions;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/**
 * A {@code make} with a length, whose zero elements the function appends to and never writes.
 *
 * @param appends those that follow it, in source order
 * @param isRead whether an element is read before the last append, as a seed would be
 * @param isHandedOn whether a call gets the slice afterwards, and so could fill in a header
 */
public record UnfilledMake(
    Expr.Call make, List<Expr.Call> appends, boolean isRead, boolean isHandedOn) {

  /** Null unless this is the first append after such a {@code make}. */
  public static @Nullable UnfilledMake before(DeclarationIndex code, Expr.Call append) {
    Expr slice = append.arguments().get(0).unparen();
    List<Expr> mentions = PathMentions.of(code, slice);
    Expr value = lastValue(code, slice, Spans.between(mentions, 0, append.start()), append);
    if (!(value instanceof Expr.Call make) || !hasOnlyALength(code, make)) {
      return null;
    }
    Stmt made = code.listed(make);
    Node block = made == null ? null : code.parent(made);
    if (block == null || !Spans.contains(block, append.start())) {
      return null;
    }
    Stmt loop = AppendedSlice.outermostLoop(code, append, make.start());
    int end = (loop != null ? loop : append).end();
    return isOwnerHandedOn(code, slice, make.end(), end)
        ? null
        : of(code, make, Spans.between(mentions, make.end(), code.root().end()), append, end);
  }

  private static @Nullable UnfilledMake of(
      DeclarationIndex code, Expr.Call make, List<Expr> uses, Expr.Call first, int end) {
    List<Expr.Call> appends = new ArrayList<>();
    boolean isRead = false;
    boolean isHandedOn = false;
    for (Expr use : uses) {
      boolean early = use.start() < end;
      Role role = code.facts().roleOf(use);
      boolean unwritten =
          switch (role) {
            case APPENDED_TO -> appends.add((Expr.Call) code.user(use));
            case LENGTH, CAPACITY, COMPARED, RETURNED, RANGED, INDEXED -> true;
            case ASSIGNED -> !early || Write.of(code, use).kind() == Write.Kind.APPEND;
            case BULK -> !isCopiedInto(code, use);
            case PASSED, RECEIVER, CONVERTED, COPIED -> !early;
            default -> false;
          };
      if (!unwritten || !code.affords(1)) {
        return null;
      }
      isRead |= early && (role == Role.INDEXED || role == Role.LENGTH);
      isHandedOn |= role == Role.PASSED || role == Role.RECEIVER;
    }
    return !appends.isEmpty() && Nodes.same(appends.get(0), first)
        ? new UnfilledMake(make, appends, isRead, isHandedOn)
        : null;
  }

  /** What the last assignment before the append gave it, or the literal of its struct. */
  private static @Nullable Expr lastValue(
      DeclarationIndex code, Expr slice, List<Expr> earlier, Expr.Call append) {
    for (int i = earlier.size() - 1; i >= 0; i--) {
      Expr value = Write.valueOf(code, earlier.get(i));
      if (value != null && !Spans.contains(value, append.start())) {
        return value;
      }
    }
    return PathMentions.valueInLiteral(code, slice);
  }

  /** Whoever writes a length and another capacity knows the difference. */
  private static boolean hasOnlyALength(DeclarationIndex code, Expr.Call make) {
    List<Expr> arguments = make.arguments();
    return code.facts().calls(make, Builtin.MAKE)
        && arguments.size() > 1
        && !BigInteger.ZERO.equals(code.facts().integerOf(arguments.get(1)))
        && code.identity(arguments.get(1)).equals(code.identity(Nodes.last(arguments)));
  }

  /** Whether code that gets the struct of a field may write the field's elements. */
  private static boolean isOwnerHandedOn(DeclarationIndex code, Expr slice, int from, int until) {
    if (!(slice instanceof Expr.Selector)) {
      return false;
    }
    Local root = code.local(code.namesIn(slice).get(0));
    return root == null
        || root.occurrencesBetween(from, until).stream()
            .map(Occurrence::role)
            .anyMatch(role -> role != Role.SELECTED && role != Role.PART_ASSIGNED);
  }

  private static boolean isCopiedInto(DeclarationIndex code, Expr use) {
    return code.user(use) instanceof Expr.Call call
        && code.facts().calls(call, Builtin.COPY)
        && Nodes.same(call.arguments().get(0).unparen(), use);
  }

  public Expr length() {
    return make.arguments().get(1);
  }
}
