package noalias.profile.match;

import java.util.HashMap;
import java.util.Map;
import noalias.analysis.Analyzer;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.site.DeclarationSites;
import noalias.site.facts.Facts;
import noalias.site.storage.Storage;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/** A function or a declaration of variables, parsed and resolved when first asked about. */
public final class SourceDeclaration {
  private final FileScope file;
  private final TopLevel outline;
  private final LineNumbers numbers;
  private final @Nullable Analyzer analyzer;
  private @Nullable DeclarationIndex analysed;
  private @Nullable DeclarationIndex code;
  private @Nullable Map<Integer, CodeLine> lines;

  SourceDeclaration(
      FileScope file, TopLevel outline, LineNumbers numbers, @Nullable Analyzer analyzer) {
    this.file = file;
    this.outline = outline;
    this.numbers = numbers;
    this.analyzer = analyzer;
  }

  public FileScope file() {
    return file;
  }

  public SourceText text() {
    return file.text();
  }

  TopLevel outline() {
    return outline;
  }

  /** Whether it is in a file that the user asked about, and that may be changed. */
  public boolean isChecked() {
    return analyzer != null;
  }

  @Nullable FuncSymbol function() {
    return file.owner().functionAt(outline);
  }

  /** {@code F}, {@code T.M}, or the first variable. */
  public String name() {
    FuncSymbol function = function();
    return function != null ? function.nameInPackage() : outline.names().get(0);
  }

  /** It has no verdicts. Throws a SyntaxException if it does not parse. */
  public DeclarationIndex code() {
    if (code == null) {
      FuncSymbol function = function();
      code =
          new DeclarationIndex(
              function != null ? Facts.of(function) : Facts.of((Decl.Group) outline.parse(), file));
    }
    return code;
  }

  public Facts facts() {
    return code().facts();
  }

  /** The same nodes with their verdicts, if it is checked. Its locals are not those of the code. */
  public DeclarationIndex analysed() {
    if (analysed == null) {
      try {
        DeclarationSites sites = analyzer == null ? null : analyzer.compile(outline, file);
        analysed = sites == null ? code() : new DeclarationIndex(text(), sites);
      } catch (LimitException tooLarge) {
        analysed = code();
      }
    }
    return analysed;
  }

  public Storage storage() {
    return analysed() == code() ? Storage.UNKNOWN : analysed().declaration().storage();
  }

  /** Whether the node can run again without the code at {@code offset} running in between. */
  public boolean repeatsAfter(int offset, Node node) {
    return AppendedSlice.outermostLoop(code(), node, offset) != null
        || code().hasGoto()
        || (code().function(node) instanceof Expr.FuncLit literal && literal.start() > offset);
  }

  /** The line as a profile would give it. */
  int lineOf(int offset) {
    return numbers.at(offset);
  }

  /** Null if no code starts on it. */
  @Nullable CodeLine line(int number) {
    if (lines == null) {
      Map<Integer, CodeLine> index = new HashMap<>();
      Trees.walk(
          facts().declaration(),
          node -> {
            int at = lineOf(node instanceof Expr.Call call ? call.leftParen() : node.start());
            index.computeIfAbsent(at, unused -> new CodeLine()).add(node, facts());
            return true;
          });
      addExits(index);
      lines = index;
    }
    return lines.get(number);
  }

  /** Deferred calls run, and slices move to the heap, at a return or a function's last brace. */
  private void addExits(Map<Integer, CodeLine> index) {
    boolean defers = !Nodes.all(Stmt.Defer.class, code().root()).isEmpty();
    for (Node node : Nodes.all(Node.class, code().root())) {
      Node exit = node instanceof Stmt.Return ? node : Nodes.functionBody(node);
      if (exit != null) {
        int at = lineOf(exit instanceof Stmt.Return ? exit.start() : exit.end() - 1);
        CodeLine line = index.computeIfAbsent(at, unused -> new CodeLine());
        line.add(exit, facts());
        line.callsUnnamed |= defers;
      }
    }
  }
}
