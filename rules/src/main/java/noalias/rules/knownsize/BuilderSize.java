package noalias.rules.knownsize;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.syntax.Expr;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Constant;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the pieces of a {@code strings.Builder} or {@code bytes.Buffer} before it is written. All
 * its writes must be in one run of statements that does nothing else, so the sum is exact.
 */
final class BuilderSize {
  private final DeclarationIndex code;
  private final Local builder;
  private final Rewrite rewrite;
  private final String total;
  private final Set<Integer> writes = new HashSet<>();

  /** What the sum mentions, which tells the variables of its loops that are in use. */
  private final Set<Local> mentioned = new HashSet<>();

  private BuilderSize(DeclarationIndex code, Local builder) {
    this.code = code;
    this.builder = builder;
    this.rewrite = new Rewrite(code);
    this.total = rewrite.words().freshName(builder.name() + "Size");
  }

  /** Null if the length of some piece is not known beforehand. */
  static @Nullable Rewrite of(DeclarationIndex code, Local builder) {
    return new BuilderSize(code, builder).rewrite();
  }

  private @Nullable Rewrite rewrite() {
    Stmt declaration = Write.of(code, builder.declaration()).statement();
    Expr value = Write.valueOf(code, builder.declaration());
    List<Occurrence> uses = builder.occurrences().stream().filter(use -> !isRead(use)).toList();
    if (declaration == null
        || uses.isEmpty()
        || builder.isCaptured()
        || (value != null && !FreshValue.isZeroStruct(code.facts(), value))) {
      return null;
    }
    List<Stmt> block = Nodes.statements(code.parent(declaration));
    int first = Spans.indexAt(block, uses.get(0).start());
    int last = Spans.indexAt(block, Nodes.last(uses).start());
    Sum sum = sumOf(block.subList(first, last + 1));
    Stmt place = block.get(first);
    if (sum == null
        || !uses.stream().allMatch(use -> writes.contains(use.start()))
        || !Comments.startsLine(code.text(), place.start())) {
      return null;
    }
    List<String> lines = new ArrayList<>();
    if (sum.lines.isEmpty()) {
      lines.add(builder.name() + ".Grow(" + Spacing.ofStatement(sum.terms()) + ")");
    } else {
      lines.add(total + " := " + Spacing.ofStatement(sum.terms()));
      lines.addAll(sum.lines);
      lines.add(builder.name() + ".Grow(" + total + ")");
    }
    rewrite.insertBefore(place, String.join(rewrite.lineBreak(place), lines));
    return rewrite;
  }

  private static boolean isRead(Occurrence use) {
    return use.user() instanceof Expr.Selector method
        && Set.of("String", "Len").contains(method.member().name());
  }

  /** The lengths that some statements always add, and the code for those that they may add. */
  private static final class Sum {
    final List<String> lengths = new ArrayList<>();
    final List<String> lines = new ArrayList<>();
    long constant;

    String terms() {
      boolean hasConstant = constant > 0 || lengths.isEmpty();
      return Stream.concat(lengths.stream(), hasConstant ? Stream.of("" + constant) : Stream.of())
          .collect(Collectors.joining(" + "));
    }
  }

  private @Nullable Sum sumOf(List<Stmt> statements) {
    Sum sum = new Sum();
    for (Stmt statement : statements) {
      boolean known =
          statement instanceof Stmt.Expression call
              ? addWrite(call.expression(), sum)
              : statement instanceof Stmt.Range loop
                  ? addLoop(loop, sum.lines)
                  : statement instanceof Stmt.If choice && addChoice("if ", choice, sum.lines);
      if (!known) {
        return null;
      }
    }
    return sum;
  }

  private boolean addWrite(Expr expression, Sum sum) {
    if (!(expression instanceof Expr.Call call)
        || !(call.function() instanceof Expr.Selector method)
        || !builder.equals(code.local(method.operand()))
        || call.arguments().size() != 1
        || !isPure(call.arguments().get(0))) {
      return false;
    }
    writes.add(method.operand().unparen().start());
    Expr piece = call.arguments().get(0);
    String name = method.member().name();
    BigInteger rune = code.facts().integerOf(piece);
    if (name.equals("WriteByte")
        || (name.equals("WriteRune")
            && rune != null
            && rune.bitLength() < 8
            && rune.signum() >= 0)) {
      sum.constant++;
    } else if (!(name.equals("WriteString") || name.equals("Write")) || code.facts().isNil(piece)) {
      return false;
    } else if (piece instanceof Expr.Literal
        && code.facts().constantOf(piece) instanceof Constant.Text text) {
      sum.constant += text.bytes().length();
    } else {
      sum.lengths.add(rewrite.words().builtin(Builtin.LEN, piece) + "(" + copy(piece) + ")");
    }
    return true;
  }

  private boolean addLoop(Stmt.Range loop, List<String> lines) {
    Type type = code.facts().structureOf(loop.operand());
    boolean inMemory =
        type instanceof Type.Slice || type instanceof Type.MapOf || type instanceof Basic;
    List<String> body = inMemory && isPure(loop.operand()) ? bodyOf(loop.body()) : null;
    if (body == null || (!loop.define() && !loop.targets().isEmpty())) {
      return false;
    }
    List<String> names = new ArrayList<>();
    loop.targets()
        .forEach(name -> names.add(mentioned.contains(code.local(name)) ? code.source(name) : "_"));
    while (!names.isEmpty() && Nodes.last(names).equals("_")) {
      names.remove(names.size() - 1);
    }
    String variables = names.isEmpty() ? "" : String.join(", ", names) + " := ";
    lines.add("for " + variables + "range " + copy(loop.operand()) + " {");
    lines.addAll(body);
    return lines.add("}");
  }

  private boolean addChoice(String opening, Stmt.If choice, List<String> lines) {
    List<String> body =
        choice.init() == null && isPure(choice.condition()) ? bodyOf(choice.then()) : null;
    if (body == null) {
      return false;
    }
    lines.add(opening + copy(choice.condition()) + " {");
    lines.addAll(body);
    if (choice.otherwise() instanceof Stmt.If next) {
      return addChoice("} else if ", next, lines);
    } else if (choice.otherwise() instanceof Stmt.Block block) {
      List<String> otherwise = bodyOf(block);
      if (otherwise == null) {
        return false;
      }
      lines.add("} else {");
      lines.addAll(otherwise);
    }
    return lines.add("}");
  }

  private @Nullable List<String> bodyOf(Stmt.Block block) {
    Sum sum = sumOf(block.statements());
    if (sum == null) {
      return null;
    }
    List<String> lines = new ArrayList<>(sum.lines);
    if (!sum.terms().equals("0")) {
      lines.add(
          0,
          sum.terms().equals("1")
              ? total + "++"
              : total + " += " + Spacing.ofStatement(sum.terms()));
    }
    return lines.stream().map(line -> "\t" + line).toList();
  }

  private String copy(Expr expression) {
    code.namesIn(expression).stream()
        .map(code::local)
        .filter(Objects::nonNull)
        .forEach(mentioned::add);
    return code.source(expression);
  }

  /** Whether evaluating it twice gives the same, and allocates nothing. */
  private boolean isPure(Expr expression) {
    Facts facts = code.facts();
    for (Expr part : Nodes.all(Expr.class, expression)) {
      boolean pure =
          facts.constantOf(part) != null
              || part instanceof Expr.Name
              || part instanceof Expr.Paren
              || part instanceof Expr.Selector
              || part instanceof Expr.Index
              || part instanceof Expr.Slice
              || (part instanceof Expr.Unary unary && unary.operator() != Operator.RECEIVE)
              || (part instanceof Expr.Binary && facts.structureOf(part) != Basic.STRING)
              || facts.calls(part, Builtin.LEN);
      if (!pure || builder.equals(code.local(part))) {
        return false;
      }
    }
    return rewrite.comments().isPlain(expression);
  }
}
