package noalias.rules.knownsize;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.query.Callee;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.WorkspaceCode;
import noalias.query.length.Count;
import noalias.query.length.Counts;
import noalias.resolve.Builtin;
import noalias.resolve.FileScope;
import noalias.resolve.Symbol;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.source.Needle;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.Basic;
import noalias.types.LimitException;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The two ways to append a rune to a {@code []byte}, each of which is a {@code WriteRune}. */
final class RuneWrites {
  /**
   * The way before Go 1.18: append room, {@code n := utf8.EncodeRune} into it, and cut off the
   * rest.
   */
  record Padded(Stmt first, int end, Expr rune) {
    int start() {
      return first.start();
    }
  }

  private static final String UTF8 = "unicode/utf8";
  private static final int LONGEST_RUNE = 4;
  private static final int APPEND_RUNE_SINCE = 18;

  private final DeclarationIndex code;
  private final Local bytes;

  RuneWrites(DeclarationIndex code, Local bytes) {
    this.code = code;
    this.bytes = bytes;
  }

  boolean isAppendRune(Expr.Call call) {
    return calls(call, "AppendRune");
  }

  List<Padded> padded() {
    List<Padded> found = new ArrayList<>();
    for (Occurrence change : bytes.changes()) {
      List<Stmt> block = Nodes.statements(code.parent(change.user()));
      int index = Spans.indexAt(block, change.start());
      Expr rune =
          index >= 0 && index + 2 < block.size() ? runeOf(block.subList(index, index + 3)) : null;
      if (rune != null) {
        found.add(new Padded(block.get(index), block.get(index + 2).end(), rune));
      }
    }
    return found;
  }

  private @Nullable Expr runeOf(List<Stmt> three) {
    if (!(valueOf(three.get(0)) instanceof Expr.Call pad)
        || !(valueOf(three.get(1)) instanceof Expr.Call encode)
        || !(valueOf(three.get(2)) instanceof Expr.Slice cut)
        || !code.facts().calls(pad, Builtin.APPEND)
        || !calls(encode, "EncodeRune")
        || !(encode.arguments().get(0) instanceof Expr.Slice tail)) {
      return null;
    }
    int room = pad.arguments().size() - 1;
    Expr width = targetOf(three.get(1));
    Local written = code.local(width);
    Counts counts = new Counts(code);
    Count length = counts.lengthOf(cut.operand());
    Expr rune = encode.arguments().get(1);
    boolean matches =
        Stream.of(
                    targetOf(three.get(0)),
                    pad.arguments().get(0),
                    tail.operand(),
                    targetOf(three.get(2)),
                    cut.operand())
                .allMatch(each -> bytes.equals(code.local(each)))
            && room >= LONGEST_RUNE
            && pad.arguments().stream()
                .skip(1)
                .allMatch(each -> code.facts().integerOf(each) != null)
            && written != null
            && Nodes.same(width, written.declaration())
            && written.occurrences().size() == 1
            && bytes.occurrencesBetween(rune.start(), rune.end()).isEmpty()
            && length != null
            && tail.low() != null
            && tail.high() == null
            && cut.low() == null
            && cut.high() != null
            && cut.max() == null
            && length.minus(counts.valueOf(tail.low())).equals(Count.of(room))
            && counts
                .valueOf(cut.high())
                .minus(counts.valueOf(tail.low()))
                .equals(counts.valueOf(written.occurrences().get(0).name()));
    return matches ? rune : null;
  }

  boolean mayWrite() {
    return code.facts().file().languageVersion().atLeast(APPEND_RUNE_SINCE) || hasOtherUse();
  }

  /** The call must stay where it may be the file's last use of its import. */
  String write(Rewrite rewrite, Expr rune) {
    String source = rewrite.source(rune);
    if (hasOtherUse()) {
      return bytes.name() + ".WriteRune(" + Spacing.ofStatement(source) + ")";
    }
    String utf8 = rewrite.words().standardPackage(UTF8, rune);
    String room = rewrite.words().make(new Type.Slice(Basic.UINT8), utf8 + ".UTFMax", rune);
    return bytes.name() + ".Write(" + utf8 + ".AppendRune(" + room + ", " + source + "))";
  }

  private boolean hasOtherUse() {
    FileScope file = code.facts().file();
    Needle name = new Needle("utf8");
    return file.source().declarations().stream()
        .filter(outline -> outline.kind() == Decl.Kind.FUNC)
        .filter(outline -> name.isWordIn(code.text(), outline.start(), outline.end()))
        .anyMatch(outline -> hasLastingUse(file, outline));
  }

  /** One that no fix of this kind removes. */
  private static boolean hasLastingUse(FileScope file, TopLevel function) {
    try {
      DeclarationIndex other = WorkspaceCode.index(file, function);
      return Nodes.all(Expr.Selector.class, other.root()).stream()
          .anyMatch(
              use ->
                  other.facts().symbolOf(use.operand()) instanceof Symbol.Imported imported
                      && imported.packagePath().equals(UTF8)
                      && !Set.of("AppendRune", "EncodeRune", "UTFMax")
                          .contains(use.member().name()));
    } catch (SyntaxException | LimitException unreadable) {
      return false;
    }
  }

  private boolean calls(Expr.Call call, String function) {
    Callee callee = Callee.of(code.facts(), call);
    return callee != null
        && callee.qualifiedName().equals(UTF8 + "." + function)
        && call.arguments().size() == 2;
  }

  private static @Nullable Expr valueOf(Stmt statement) {
    return statement instanceof Stmt.Assign assign && assign.targets().size() == 1
        ? assign.values().get(0)
        : null;
  }

  private static Expr targetOf(Stmt assignment) {
    return ((Stmt.Assign) assignment).targets().get(0);
  }
}
