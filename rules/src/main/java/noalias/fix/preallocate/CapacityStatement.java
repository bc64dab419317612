package noalias.fix.preallocate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import noalias.fix.rewrite.CapacityGuard;
import noalias.fix.rewrite.RangeOperand;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.query.DeclarationIndex;
import noalias.query.Interference;
import noalias.query.Nodes;
import noalias.query.OtherBuilds;
import noalias.query.length.Count;
import noalias.query.length.CountText;
import noalias.query.length.Factor;
import noalias.query.length.FinalSize;
import noalias.query.length.InnerSum;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import org.jspecify.annotations.Nullable;

/**
 * The text that makes room for the final size of a slice or a map at one place, with any test that
 * it needs.
 */
final class CapacityStatement implements CountText.Vocabulary {
  private static final int LONGEST_REPEATED = 40;

  private final DeclarationIndex code;
  private final Rewrite rewrite;
  private final FinalSize length;
  private final Stmt place;
  private final CountText text = new CountText(this);
  private @Nullable String hoisted;
  private String total = CountText.SUM;

  CapacityStatement(DeclarationIndex code, Rewrite rewrite, FinalSize length, Stmt place) {
    this.code = code;
    this.rewrite = rewrite;
    this.length = length;
    this.place = place;
  }

  /** Adds the statements that the count needs. Returns false if it cannot. */
  boolean prepare() {
    Expr operand = length.hoisted();
    for (Factor factor : length.count().leaves()) {
      if (!Nodes.same(factor.operand(), operand) && !rewrite.comments().isPlain(factor.operand())) {
        return false;
      }
    }
    if (length.count().mayNotCompile(code.facts())) {
      return false;
    }
    // A constant that the count has folded need not fit the type that it is compared with.
    if (Stream.concat(Stream.of(length.count()), length.conditions().stream())
        .anyMatch(count -> !count.isInt() && Math.abs(count.constant()) > Byte.MAX_VALUE)) {
      return false;
    }
    InnerSum sum = length.sum();
    for (Factor factor :
        (sum == null ? length.count() : length.count().plus(sum.each())).leaves()) {
      if (OtherBuilds.mayChangeType(code, factor.operand())) {
        rewrite.risk(
            "`" + code.quote(factor.operand()) + "` may have another type in another build");
      }
    }
    hoisted = operand == null ? null : RangeOperand.hoist(code, rewrite, length.home());
    return (operand == null || hoisted != null) && (sum == null || addUp(sum));
  }

  /** {@code total := 0}, and a loop that adds the inner lengths to it. */
  private boolean addUp(InnerSum sum) {
    total = rewrite.words().freshName(CountText.SUM, "size", "count");
    String lineBreak = rewrite.lineBreak(place);
    rewrite.insertBefore(place, total + " := 0");
    rewrite.insertBefore(
        place,
        "for %s := range %s {%s\t%s += %s%s}"
            .formatted(
                sum.variables(),
                operand(sum.loop().operand().unparen()),
                lineBreak,
                total,
                Spacing.ofStatement(text.asInt(sum.each())),
                lineBreak));
    return rewrite.words().has(Builtin.LEN, sum.loop().body())
        && sum.each().leaves().stream()
            .allMatch(factor -> rewrite.comments().isPlain(factor.operand()));
  }

  /** The count as an argument where it needs no test, or else null. */
  @Nullable String untested(boolean asInt) {
    Count count = length.unconditional();
    // Asking for max can mean reading the package's tests, so it comes last.
    return count == null
            || (asInt && !count.fitsInt())
            || !(length.conditions().isEmpty() || rewrite.words().has(Builtin.MAX, place))
        ? null
        : Spacing.ofArgument(asInt ? text.asInt(count) : text.size(count));
  }

  /** Assigns a value, made from the size, under the tests that the count needs. */
  void insert(CapacityGuard guard, boolean mustGrow, boolean asInt, UnaryOperator<String> value) {
    List<Count> conditions = new ArrayList<>(length.conditions());
    Count growth = mustGrow ? length.growsIfPositive() : null;
    if (growth != null) {
      conditions.add(growth);
    }
    Count count = length.count();
    String size = asInt ? text.asInt(count) : text.size(count);
    if (conditions.isEmpty()) {
      guard.assign(null, value.apply(Spacing.ofArgument(size)));
      return;
    }
    // A variable spares a second sum or pass, and a negative constant would not compile.
    boolean testsCount = conditions.size() == 1 && conditions.get(0).minus(count).isZero();
    boolean countsRunes = false;
    for (Factor factor : count.leaves()) {
      countsRunes |= factor.kind() == Factor.Kind.RUNES;
    }
    if (count.fixed() != null
        || (testsCount
            && (countsRunes
                || size.length() > LONGEST_REPEATED
                || (count.leaves().size() > 1 && count.isAtLeast(0))))) {
      String name = rewrite.words().freshName("n", "size", "total");
      String header = name + " := " + Spacing.ofStatement(size) + "; " + name + " > 0";
      guard.assign(header, value.apply(name));
      return;
    }
    List<String> tests = new ArrayList<>();
    for (Count condition : conditions) {
      tests.add(text.isPositive(condition));
    }
    String test = Spacing.ofStatement(String.join(" && ", tests));
    String made = value.apply(Spacing.ofArgument(size));
    Stmt shared = lastMakeUnder(test);
    if (shared != null) {
      rewrite.insertAfter(shared, guard.assignment(made));
    } else {
      guard.assign(test, made);
    }
  }

  /** Another slice of the same loop may have been given its room under this very test. */
  private @Nullable Stmt lastMakeUnder(String test) {
    List<Stmt> siblings = Nodes.statements(code.parent(place));
    int index = Spans.indexAt(siblings, place.start()) - 1;
    while (index >= 0 && isMake(siblings.get(index))) {
      index--;
    }
    if (index < 0
        || !(siblings.get(index) instanceof Stmt.If earlier)
        || earlier.init() != null
        || earlier.otherwise() != null
        || earlier.then().statements().isEmpty()
        || earlier.start() < length.startsAt()
        || !code.source(earlier.condition()).equals(test)) {
      return null;
    }
    for (Stmt each : earlier.then().statements()) {
      if (!isMake(each)) {
        return null;
      }
    }
    return Nodes.last(earlier.then().statements());
  }

  /** Whether it makes a slice that the count does not hang on. */
  private boolean isMake(Stmt statement) {
    return statement instanceof Stmt.Assign assign
        && !assign.define()
        && assign.targets().size() == 1
        && code.facts().calls(assign.values().get(0), Builtin.MAKE)
        && length.count().leaves().stream()
            .allMatch(
                factor ->
                    Interference.between(code, factor.operand(), assign.start(), assign.end())
                        == Interference.Change.NONE);
  }

  @Override
  public String operand(Expr expression) {
    return hoisted != null && Nodes.same(expression, length.hoisted())
        ? hoisted
        : code.source(expression);
  }

  @Override
  public String builtin(Builtin builtin) {
    return rewrite.words().builtin(builtin, place);
  }

  @Override
  public String integer() {
    return rewrite.words().type(Basic.INT, place);
  }

  @Override
  public String sum() {
    return total;
  }

  @Override
  public String runeCounter() {
    return rewrite.words().standardPackage("unicode/utf8", place) + ".RuneCountInString";
  }
}
