package noalias.join;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.analysis.Analyzer;
import noalias.facts.Facts;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.site.DeclarationSites;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/** A function or a declaration of variables, parsed and resolved when first asked about. */
public final class Body {
  private final FileScope file;
  private final TopLevel outline;
  private final LineNumbers numbers;
  private final @Nullable Analyzer analyzer;
  private @Nullable DeclarationSites analysis;
  private @Nullable Facts facts;
  private @Nullable Map<Integer, CodeLine> lines;

  Body(FileScope file, TopLevel outline, LineNumbers numbers, @Nullable Analyzer analyzer) {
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

  public TopLevel outline() {
    return outline;
  }

  /** Whether it is in a file that the user asked about, and that may be changed. */
  public boolean isChecked() {
    return analyzer != null;
  }

  public @Nullable FuncSymbol function() {
    return file.owner().functionAt(outline);
  }

  /** {@code F}, {@code T.M}, or the first variable. */
  public String name() {
    FuncSymbol function = function();
    return function != null ? function.nameInPackage() : outline.names().get(0);
  }

  /** Throws a SyntaxException if it does not parse. */
  public Facts facts() {
    if (facts == null) {
      FuncSymbol function = function();
      facts = function != null ? Facts.of(function) : Facts.of((Decl.Group) outline.parse(), file);
    }
    return facts;
  }

  /** Its appends and defers with their verdicts; none unless it is checked. */
  public List<Site> sites() {
    if (analysis == null && analyzer != null) {
      analysis = analyzer.compile(outline, file);
    }
    return analysis == null ? List.of() : analysis.sites();
  }

  /** The nodes around one of its nodes, from the parent outwards. */
  public List<Node> around(Node node) {
    List<Node> path = new ArrayList<>();
    Trees.walk(
        facts().declaration(),
        outer -> {
          boolean holds = Spans.contains(outer, node.start()) && outer.end() >= node.end();
          if (holds && (outer.start() < node.start() || outer.end() > node.end())) {
            path.add(0, outer);
          }
          return holds;
        });
    return path;
  }

  /** Whether the node can run again without the code at {@code offset} running in between. */
  public boolean repeatsAfter(int offset, Node node) {
    for (Node outer : around(node)) {
      boolean loop =
          outer instanceof Stmt.For || outer instanceof Stmt.Range || outer instanceof Expr.FuncLit;
      if (loop && outer.start() > offset) {
        return true;
      }
      if (outer instanceof Stmt.Block block && hasLabelBetween(block, offset, node.start())) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasLabelBetween(Stmt.Block block, int start, int end) {
    for (Stmt statement : Spans.between(block.statements(), start, end + 1)) {
      if (statement instanceof Stmt.Labeled) {
        return true;
      }
    }
    return false;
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
      lines = index;
    }
    return lines.get(number);
  }
}
