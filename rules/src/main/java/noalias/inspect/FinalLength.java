package noalias.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import noalias.site.AppendSite;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** The length that a slice reaches, where counted loops append to it unconditionally. */
public final class FinalLength {
  /** A loop or a spread, and how many elements each of its steps adds. */
  private record Term(Node source, TripCount count, long factor) {}

  private final Growth growth;
  private final Code code;
  private final List<Term> terms = new ArrayList<>();
  private Write start;
  private long singles;
  private int firstAppend = Integer.MAX_VALUE;

  private FinalLength(Growth growth) {
    this.growth = growth;
    this.code = growth.code();
    this.start = growth.writes().get(0);
  }

  /** Null if the length is not known, or the function does not own the slice. */
  public static @Nullable FinalLength of(Growth growth) {
    FinalLength length = new FinalLength(growth);
    return growth.isOwned() && length.addWrites() ? length : null;
  }

  private boolean addWrites() {
    for (Write write : growth.writes()) {
      AppendSite site = write.site(code);
      Stmt loop =
          Growth.outermostLoop(code, write.target(), growth.variable().declaration().start());
      if (!Nodes.same(code.function(write.target()), growth.function())) {
        return false;
      } else if (site == null) {
        if (loop != null || firstAppend < write.target().start()) {
          return false;
        }
        start = write;
      } else {
        firstAppend = Math.min(firstAppend, site.offset());
        if (!(loop == null ? addSingle(site.call()) : addRepeated(write, site.call(), loop))) {
          return false;
        }
      }
    }
    return start.length(code) >= 0;
  }

  private boolean addSingle(Expr.Call append) {
    if (!append.spread()) {
      singles += append.arguments().size() - 1;
      return true;
    }
    Expr rest = append.arguments().get(append.arguments().size() - 1);
    terms.add(new Term(append, new TripCount(rest, true, null, 0), 1));
    return Purity.isRepeatable(code, rest);
  }

  private boolean addRepeated(Write write, Expr.Call append, Stmt loop) {
    Stmt statement = write.statement(code);
    if (append.spread()
        || statement == null
        || !Nodes.same(code.parent(statement), Nodes.loopBody(loop))) {
      return false;
    }
    LoopExits exits = code.exits(loop);
    if (exits.breaks() || exits.continuesBefore(append.start())) {
      return false;
    }
    int added = append.arguments().size() - 1;
    Term last = terms.isEmpty() ? null : terms.get(terms.size() - 1);
    if (last != null && Nodes.same(last.source, loop)) {
      terms.set(terms.size() - 1, new Term(loop, last.count, last.factor + added));
      return true;
    }
    TripCount count = TripCount.of(code, loop);
    if (count == null || mentionsSlice(count) || returnsPrefix(exits)) {
      return false;
    }
    terms.add(new Term(loop, count, added));
    return added > 0;
  }

  private boolean mentionsSlice(TripCount count) {
    for (Expr operand : count.operands()) {
      if (!growth.variable().mentionsBetween(operand.start(), operand.end()).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** A return that reports a failure leaves the usual length known; one of a prefix does not. */
  private boolean returnsPrefix(LoopExits exits) {
    Variable slice = growth.variable();
    boolean soleResult = Nodes.resultTypes(growth.function()).size() == 1;
    for (Stmt.Return exit : exits.returns()) {
      List<Expr> results = exit.results();
      boolean returnsSlice =
          results.isEmpty()
              ? slice.isResult()
              : !slice.mentionsBetween(exit.start(), exit.end()).isEmpty();
      if (returnsSlice && (soleResult || reportsSuccess(results))) {
        return true;
      }
    }
    return false;
  }

  private boolean reportsSuccess(List<Expr> results) {
    return !results.isEmpty()
        && (code.isPredeclared(results.get(results.size() - 1), "nil")
            || code.isPredeclared(results.get(results.size() - 1), "true"));
  }

  /** The last write before the first append. */
  public Write start() {
    return start;
  }

  /** The count of the slice's loop, if nothing else but later single appends adds to it. */
  public @Nullable TripCount soleCount() {
    return terms.size() == 1 && firstAppend > growth.loop().start() ? terms.get(0).count : null;
  }

  private long constant() {
    long constant = singles + start.length(code);
    for (Term term : terms) {
      constant += term.factor * term.count.constant();
    }
    return constant;
  }

  /** Whether its first array is already large enough, so that it never grows. */
  public boolean fits() {
    Long length = fixed();
    return length != null && length <= start.capacity(code);
  }

  /** The length, if it is a constant whose spelling could overflow a type such as uint8. */
  private @Nullable Long ofNarrowConstants() {
    boolean computes = terms.size() > 1 || constant() != 0;
    boolean narrow = false;
    for (Term term : terms) {
      computes |= term.factor > 1 || term.count.subtracted() != null;
      for (Expr operand : term.count.operands()) {
        String type = code.semantics().typeName(operand);
        narrow |= !term.count.isLength() && !type.equals("int") && !type.startsWith("untyped");
      }
    }
    return computes && narrow ? fixed() : null;
  }

  /** The length if it is the same on every run. */
  private @Nullable Long fixed() {
    long length = singles + start.length(code);
    for (Term term : terms) {
      Long steps = term.count.fixed(code);
      if (steps == null) {
        return null;
      }
      length += term.factor * Math.max(0, steps);
    }
    return length;
  }

  /** Whether {@code make} cannot panic on it. */
  public boolean isBounded() {
    for (Term term : terms) {
      if (!term.count.isBounded(code)) {
        return false;
      }
    }
    return true;
  }

  /** The length for a message. */
  public String describe() {
    return spell(operand -> Nodes.quote(code.text(), operand));
  }

  /** The length as gofmt spaces an argument, given the text of each operand. */
  public String spell(Function<Expr, String> operands) {
    Long narrow = ofNarrowConstants();
    if (narrow != null) {
      return narrow.toString();
    }
    StringBuilder sum = new StringBuilder();
    for (Term term : terms) {
      Expr operand = term.count.term();
      if (operand == null) {
        continue;
      }
      String text = operands.apply(operand);
      boolean compound = operand instanceof Expr.Binary && !term.count.isLength();
      text = term.count.isLength() ? "len(" + text + ")" : text;
      Expr subtracted = term.count.subtracted();
      if (subtracted != null) {
        String taken = operands.apply(subtracted);
        boolean wrap = subtracted instanceof Expr.Binary || subtracted instanceof Expr.Unary;
        text += "-" + (wrap ? "(" + taken + ")" : taken);
        compound = true;
      }
      if (term.factor > 1) {
        text = term.factor + "*" + (compound ? "(" + text + ")" : text);
      }
      sum.append(sum.length() == 0 ? "" : "+").append(text);
    }
    long constant = constant();
    if (sum.length() == 0 || constant != 0) {
      sum.append(sum.length() > 0 && constant > 0 ? "+" : "").append(constant);
    }
    return sum.toString();
  }
}
