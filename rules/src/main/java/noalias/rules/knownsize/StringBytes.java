package noalias.rules.knownsize;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.length.Counts;
import noalias.query.length.PathConditions;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Turns a {@code []byte} that is only appended to and converted to a string into a {@code
 * strings.Builder}, whose string is not a copy.
 */
final class StringBytes {
  private final DeclarationIndex code;
  private final Local bytes;
  private final Rewrite rewrite;
  private final RuneWrites runes;

  /** The offsets of the mentions that have been rewritten. */
  private final Set<Integer> done = new HashSet<>();

  private StringBytes(DeclarationIndex code, Local bytes) {
    this.code = code;
    this.bytes = bytes;
    this.rewrite = new Rewrite(code);
    this.runes = new RuneWrites(code, bytes);
  }

  /** Null if the slice is used in any other way. */
  static @Nullable Rewrite of(DeclarationIndex code, Local bytes) {
    StringBytes change = new StringBytes(code, bytes);
    return !bytes.isCaptured() && change.declaration() && change.uses() ? change.rewrite : null;
  }

  /** A constant capacity may be on the stack, which a builder's never is. */
  private boolean declaration() {
    Stmt statement = Write.of(code, bytes.declaration()).statement();
    Expr value = Write.valueOf(code, bytes.declaration());
    FreshValue fresh = value == null ? FreshValue.zero(code) : FreshValue.of(code, value);
    if (statement == null
        || fresh == null
        || !(fresh.isNil() || fresh.kind() == FreshValue.Kind.EMPTY)
        || !Nodes.declaresOne(statement)
        || !rewrite.comments().isPlain(statement)
        || !Comments.startsLine(code.text(), statement.start())
        || (value == null && code.parent(bytes.declaration()) instanceof Stmt.Assign)) {
      return false;
    }
    String strings = rewrite.words().standardPackage("strings", statement);
    String text = "var " + bytes.name() + " " + strings + ".Builder";
    Expr room = fresh.room();
    if (room != null) {
      if (fresh.hasConstantRoom()
          || code.facts().typeOf(room) != Basic.INT
          || code.namesIn(room).stream().anyMatch(name -> name.name().equals(bytes.name()))
          || !new PathConditions(code, statement).isNonNegative(new Counts(code).valueOf(room))) {
        return false;
      }
      text += rewrite.lineBreak(statement) + call("Grow", Spacing.ofStatement(code.source(room)));
    }
    rewrite.replace(statement, text);
    return true;
  }

  /** The reads come first, since they may be inside the operands of a write. */
  private boolean uses() {
    List<RuneWrites.Padded> padded = runes.padded();
    if (!padded.isEmpty() && !runes.mayWrite()) {
      return false;
    }
    padded.forEach(
        each ->
            bytes
                .occurrencesBetween(each.start(), each.end())
                .forEach(use -> done.add(use.start())));
    for (Occurrence use : bytes.occurrences()) {
      if (!done.contains(use.start()) && use.user() instanceof Expr.Call call) {
        read(use, call);
      }
    }
    for (RuneWrites.Padded each : padded) {
      int start = rewrite.comments().startWithComments(each.first());
      rewrite.replace(start, each.end(), runes.write(rewrite, each.rune()));
    }
    for (Occurrence use : bytes.occurrences()) {
      if (!done.contains(use.start())
          && !(use.user() instanceof Stmt.Assign assign && write(assign))) {
        return false;
      }
    }
    return true;
  }

  private void read(Occurrence use, Expr.Call call) {
    Facts facts = code.facts();
    if (use.role() == Role.LENGTH) {
      rewrite.replace(call, call("Len", ""));
    } else if (!facts.isType(call.function()) || facts.structureOf(call) != Basic.STRING) {
      return;
    } else if (facts.typeOf(call) == Basic.STRING) {
      rewrite.replace(call, call("String", ""));
    } else {
      rewrite.replace(use.name(), call("String", ""));
    }
    done.add(use.start());
  }

  private boolean write(Stmt.Assign assign) {
    if (assign.targets().size() != 1
        || !(assign.values().get(0) instanceof Expr.Call call)
        || call.arguments().size() < 2
        || !bytes.equals(code.local(call.arguments().get(0)))
        || !rewrite.comments().isPlain(assign)) {
      return false;
    }
    List<Expr> pieces = call.arguments().subList(1, call.arguments().size());
    List<String> writes = new ArrayList<>();
    if (runes.isAppendRune(call)) {
      writes.add(runes.write(rewrite, pieces.get(0)));
    } else if (!code.facts().calls(call, Builtin.APPEND)) {
      return false;
    } else if (call.spread()) {
      Expr text = FreshValue.withoutCopy(code.facts(), pieces.get(0));
      Expr piece = code.facts().typeOf(text) == Basic.STRING ? text : pieces.get(0);
      Type type = code.facts().typeOf(piece).defaulted();
      if (type != Basic.STRING && !(type.underlying() instanceof Type.Slice)) {
        return false;
      }
      writes.add(call(type == Basic.STRING ? "WriteString" : "Write", operand(piece)));
    } else {
      pieces.forEach(piece -> writes.add(call("WriteByte", operand(piece))));
    }
    // One append evaluates all of its operands before it adds any.
    if (writes.size() > 1
        && !(Nodes.same(assign, code.listed(assign))
            && Comments.startsLine(code.text(), assign.start())
            && pieces.stream().allMatch(this::isQuiet))) {
      return false;
    }
    done.add(call.arguments().get(0).unparen().start());
    rewrite.replace(assign, String.join(rewrite.lineBreak(assign), writes));
    return true;
  }

  private boolean isQuiet(Expr piece) {
    return Nodes.all(Expr.class, piece).stream()
        .noneMatch(
            part ->
                (part instanceof Expr.Call call
                        && !code.facts().isType(call.function())
                        && !code.facts().calls(call, Builtin.LEN))
                    || (part instanceof Expr.Unary unary && unary.operator() == Operator.RECEIVE)
                    || bytes.equals(code.local(part)));
  }

  private String operand(Expr piece) {
    return Spacing.ofStatement(rewrite.source(piece));
  }

  private String call(String method, String argument) {
    return bytes.name() + "." + method + "(" + argument + ")";
  }
}
