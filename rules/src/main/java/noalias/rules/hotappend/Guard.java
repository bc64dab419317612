package noalias.rules.hotappend;

import java.util.List;
import noalias.fix.rewrite.CapacityGuard;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.profile.growth.CapacityPolicy;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.SourceCall;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.flow.SliceWrites;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.TypeSpelling;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Constant;
import org.jspecify.annotations.Nullable;

/** A test right above {@code s = append(s, ...)} that makes room. It leaves a nil slice nil. */
final class Guard {
  /** Each of their functions that gives a slice back has added to it. */
  private static final List<String> ENCODERS =
      List.of("encoding/binary", "strconv", "unicode/utf8");

  private final DeclarationIndex code;
  private final Rewrite rewrite;
  private final Stmt.Assign statement;
  private final Expr.Call call;
  private final Expr target;
  private final CapacityGuard room;

  private Guard(DeclarationIndex code, Rewrite rewrite, Stmt.Assign statement, Expr.Call call) {
    this.code = code;
    this.rewrite = rewrite;
    this.statement = statement;
    this.call = call;
    this.target = statement.targets().get(0).unparen();
    this.room = new CapacityGuard(rewrite, code.source(target), statement);
  }

  /** Null unless the call is a statement of its own that gives the slice back to its holder. */
  static @Nullable Guard above(HolderSearch holderSearch, FixBuilder fixBuilder) {
    DeclarationIndex code = holderSearch.place().body().code();
    Expr.Call call = holderSearch.place().call();
    if (!(code.user(call) instanceof Stmt.Assign statement)
        || statement.define()
        || statement.targets().size() > 1
        || !Nodes.same(code.listed(call), statement)) {
      return null;
    }
    Expr target = statement.targets().get(0);
    Rewrite rewrite = fixBuilder.rewriteOf(holderSearch.place().body());
    boolean extended = false;
    for (Expr argument : SliceWrites.extensible(call, code.facts())) {
      extended |= code.identity(argument).equals(code.identity(target));
    }
    return extended
            && !isGuarded(code, statement)
            && isRepeatable(code, target)
            && rewrite.attachedComments().isPlain(target)
            && rewrite.spreadOut(statement)
        ? new Guard(code, rewrite, statement, call)
        : null;
  }

  static boolean isAbove(SourceCall append) {
    DeclarationIndex code = append.body().code();
    return code.listed(append.call()) instanceof Stmt.Assign statement
        && isGuarded(code, statement);
  }

  /** Whether a test right above it already gives the slice another array. */
  private static boolean isGuarded(DeclarationIndex code, Stmt.Assign statement) {
    List<Stmt> siblings = Nodes.statements(code.parent(statement));
    int index = Spans.indexAt(siblings, statement.start());
    return index > 0
        && siblings.get(index - 1) instanceof Stmt.If test
        && test.then().statements().size() == 1
        && test.then().statements().get(0) instanceof Stmt.Assign given
        && given.values().get(0) instanceof Expr.Call call
        && (!code.facts().calls(call, Builtin.APPEND)
            || call.arguments().get(0) instanceof Expr.Call)
        && code.identity(given.targets().get(0)).equals(code.identity(statement.targets().get(0)));
  }

  /** The statement itself evaluates the slice twice, so a type assertion in it is no objection. */
  private static boolean isRepeatable(DeclarationIndex code, Expr slice) {
    if (slice instanceof Expr.Index element
        && element.operand() instanceof Expr.TypeAssertion assertion) {
      return Purity.isRepeatable(code, assertion.operand())
          && Purity.isRepeatable(code, element.indices().get(0));
    }
    return Purity.isRepeatable(code, slice);
  }

  Stmt statement() {
    return statement;
  }

  /** Whether the slice cannot be empty after the call. */
  boolean alwaysAdds() {
    FuncSymbol callee = code.facts().calleeOf(call);
    if (callee != null) {
      return ENCODERS.contains(callee.packagePath());
    }
    Expr last = Nodes.last(call.arguments());
    boolean constant =
        code.facts().constantOf(last) instanceof Constant.Text text && !text.bytes().isEmpty();
    return isAppend() && call.arguments().size() > 1 && (!call.spread() || constant);
  }

  private boolean isAppend() {
    return code.facts().calls(call, Builtin.APPEND);
  }

  /**
   * Returns false if it could turn nil into empty where that can be seen.
   *
   * @param mayStartEmpty whether a slice with no room need not be nil
   */
  boolean first(String capacity, boolean mayStartEmpty, boolean nilIsSeen) {
    String test = mayStartEmpty ? room.capacity() + " == 0" : room.isNil();
    if (nilIsSeen && !alwaysAdds()) {
      String added = spreadLength();
      if (added == null) {
        return false;
      }
      test += " && " + added + " > 0";
    }
    // A variable may hide the element's type, which slices.Grow does not need.
    boolean hidden =
        TypeSpelling.of(code.facts().typeOf(target), code.facts(), statement.start()) == null;
    room.assign(
        test, hidden && rewrite.words().hasMaxAndSlices() ? room.grown(capacity) : make(capacity));
    return true;
  }

  /** Returns false if this call cannot take that change of growth. */
  boolean growth(CapacityPolicy sizing, boolean hasGrow) {
    String length = room.length();
    String capacity = room.capacity();
    int elements = call.arguments().size() - 1;
    if (!isAppend() || elements < 1) {
      return false;
    } else if (call.spread() || elements > 1) {
      String added = call.spread() ? spreadLength() : Integer.toString(elements);
      if (added == null || !sizing.doubles()) {
        return false;
      }
      remark(PolicyText.REASON_TO_DOUBLE);
      room.assign(
          capacity + "-" + length + " < " + added,
          hasGrow ? room.grown(length + "+" + added) : copy("2*" + length + "+" + added));
    } else if (sizing.doubles()) {
      remark(PolicyText.REASON_TO_DOUBLE);
      room.assign(length + " == " + capacity, hasGrow ? room.grown(length) : copy("2*" + length));
    } else {
      long at = sizing.leapAt();
      remark(PolicyText.reasonToLeap(sizing));
      room.assign(
          length + " == " + at + (hasGrow ? "" : " && " + capacity + " < " + sizing.leapTo()),
          hasGrow
              ? room.grown(Long.toString(sizing.leapTo() - at))
              : copy(Long.toString(sizing.leapTo())));
    }
    return true;
  }

  private @Nullable String spreadLength() {
    Expr spread = Nodes.last(call.arguments());
    return isAppend()
            && Purity.isRepeatable(code, spread)
            && rewrite.attachedComments().isPlain(spread)
        ? rewrite.words().builtin(Builtin.LEN, statement)
            + "("
            + Spacing.ofArgument(code.source(spread))
            + ")"
        : null;
  }

  private void remark(String sentence) {
    rewrite.insertBefore(statement, "// " + sentence);
  }

  private String make(String capacity) {
    return rewrite.words().make(code.facts().typeOf(target), capacity, statement);
  }

  private String copy(String capacity) {
    return room.copied(code.facts().typeOf(target), capacity);
  }
}
