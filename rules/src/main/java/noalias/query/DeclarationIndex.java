package noalias.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.Site;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.NodeMap;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/** One top-level declaration, indexed so that rules can look upward. */
public final class DeclarationIndex {
  /** The most steps that {@link #affords} allows, and how many more for each name. */
  private static final int STEPS = 10_000_000;

  private static final int STEPS_PER_NAME = 20;

  private static final int SEARCHES_BEFORE_INDEXING = 8;

  private final SourceText text;
  private final Decl root;
  private final @Nullable DeclarationSites declaration;
  private final NodeMap<NodeContext> surroundings;
  private final List<Expr.Name> names = new ArrayList<>();
  private final IdentityHashMap<Node, AppendSite> appends = new IdentityHashMap<>();
  private final Map<List<Object>, Object> answers = new HashMap<>(0);

  private final Jumps jumps = new Jumps(this);
  private final Consumer<Node> indexer = this::indexChild;
  private NodeContext indexing;
  private @Nullable List<Comment> comments;
  private @Nullable Facts facts;
  private @Nullable Map<String, List<Expr.Name>> namesBySpelling;
  private int searches;
  private boolean hasGoto;
  private long steps;
  private boolean gaveUp;

  public DeclarationIndex(SourceText text, DeclarationSites declaration) {
    this(text, declaration.declaration(), declaration);
    for (Site site : declaration.sites()) {
      if (site instanceof AppendSite append) {
        appends.put(append.call(), append);
      }
    }
  }

  /** A declaration without verdicts: it has no sites, and cannot be revised. */
  public DeclarationIndex(Facts facts) {
    this(facts.file().text(), facts.declaration(), null);
    this.facts = facts;
  }

  private DeclarationIndex(SourceText text, Decl root, @Nullable DeclarationSites declaration) {
    this.text = text;
    this.root = root;
    this.declaration = declaration;
    this.surroundings = new NodeMap<>(root);
    this.indexing = new NodeContext(root, null, root, null);
    index(root);
  }

  /** For a revised declaration, which has a text of its own. */
  public static DeclarationIndex ofRevision(DeclarationSites revised) {
    Facts facts = revised.facts().get();
    DeclarationIndex code = new DeclarationIndex(facts.file().text(), revised);
    code.facts = facts;
    return code;
  }

  private void index(Node node) {
    if (node instanceof Expr.Name name) {
      names.add(name);
      return;
    } else if (node instanceof Expr.Literal) {
      return;
    } else if (node instanceof Stmt.Branch branch) {
      jumps.add(branch);
      hasGoto |= branch.kind() == Stmt.BranchKind.GOTO;
    } else if (node instanceof Stmt.Labeled labeled) {
      jumps.add(labeled);
    }
    NodeContext outer = indexing;
    indexing = outer.inside(node);
    Trees.forEachChild(node, indexer);
    indexing = outer;
  }

  private void indexChild(Node child) {
    surroundings.put(child, indexing);
    index(child);
  }

  public SourceText text() {
    return text;
  }

  public DeclarationSites declaration() {
    return Objects.requireNonNull(declaration);
  }

  public Decl root() {
    return root;
  }

  public List<Site> sites() {
    return declaration == null ? List.of() : declaration.sites();
  }

  /** Resolves the declaration on first use, which is the costly part of a rule. */
  public Facts facts() {
    if (facts == null) {
      facts = declaration().facts().get();
    }
    return facts;
  }

  /** In source order. */
  public List<Comment> comments() {
    if (comments == null) {
      comments = Comments.between(text, root().start(), root().end());
    }
    return comments;
  }

  public SiteShapes shapes() {
    return once(List.of(SiteShapes.class), () -> new SiteShapes(root));
  }

  public Jumps jumps() {
    return jumps;
  }

  /**
   * Counts steps of a search that each of thousands of slices may repeat over the same code. False
   * once they are past the limit, which keeps the time linear: the search must then give up.
   */
  public boolean affords(int more) {
    steps += more;
    boolean within = steps <= STEPS + (long) STEPS_PER_NAME * names.size();
    gaveUp |= !within;
    return within;
  }

  /** Notes that a search has stopped at a limit of its own. */
  public void giveUp() {
    gaveUp = true;
  }

  /** Whether some answer is "not known" only because of a limit. */
  public boolean hasGivenUp() {
    return gaveUp;
  }

  /** Works out once what every slice or defer of one loop would ask. */
  @SuppressWarnings("unchecked")
  public <T> T once(List<Object> question, Supplier<T> search) {
    Object answer = answers.get(question);
    if (answer == null) {
      answer = search.get();
      answers.put(question, answer);
    }
    return (T) answer;
  }

  /** {@link Nodes#own}, remembered. */
  public <T extends Node> List<T> own(Class<T> kind, Stmt root) {
    return once(List.of(kind, root.start(), root.end()), () -> Nodes.own(kind, root));
  }

  /** A goto may not jump over a new declaration, and makes source order say little. */
  public boolean hasGoto() {
    return hasGoto;
  }

  public String source(Node node) {
    return text.slice(node.start(), node.end());
  }

  /** A node as a message quotes it. */
  public String quote(Node node) {
    return Nodes.quote(text, node);
  }

  public @Nullable Node parent(Node node) {
    NodeContext around = surroundings.get(node);
    return around == null ? null : around.parent();
  }

  /** The parent of an expression and its parentheses. */
  public @Nullable Node user(Expr expression) {
    return parent(parenthesized(expression));
  }

  /**
   * The nearest loop, switch, select, labelled statement or function literal around the node.
   * Climbing by these skips long chains of operators and of else-ifs.
   */
  public @Nullable Node enclosing(Node node) {
    NodeContext around = surroundings.get(node);
    return around == null ? null : around.enclosing();
  }

  /** The expression with all the parentheses around it. */
  public Expr parenthesized(Expr expression) {
    Expr outer = expression;
    while (parent(outer) instanceof Expr.Paren paren) {
      outer = paren;
    }
    return outer;
  }

  /** The innermost function literal around the node, or else the declaration. */
  public Node function(Node node) {
    NodeContext around = surroundings.get(node);
    return around == null ? root : around.function();
  }

  /** The innermost loop of its function around the node. */
  public @Nullable Stmt loop(Node node) {
    LoopNest loops = loops(node);
    return loops == null ? null : loops.loop;
  }

  /** The loops of its function around the node. */
  @Nullable LoopNest loops(Node node) {
    NodeContext around = surroundings.get(node);
    return around == null ? null : around.loops();
  }

  /** The innermost statement that holds the node and stands right in a block or a clause. */
  public @Nullable Stmt listed(Node node) {
    for (Node inner = node; inner != null; inner = parent(inner)) {
      if (inner instanceof Stmt statement
          && Spans.indexAt(Nodes.statements(parent(inner)), inner.start()) >= 0) {
        return statement;
      }
    }
    return null;
  }

  /** The site of an expression that calls the builtin {@code append}. */
  public @Nullable AppendSite appendSite(Expr expression) {
    return appends.get(expression.unparen());
  }

  /** Every identifier with this spelling, in source order, whatever it means. */
  public List<Expr.Name> names(String spelling) {
    if (namesBySpelling == null && ++searches <= SEARCHES_BEFORE_INDEXING) {
      List<Expr.Name> found = new ArrayList<>();
      for (Expr.Name name : names) {
        if (name.name().equals(spelling)) {
          found.add(name);
        }
      }
      return found;
    } else if (namesBySpelling == null) {
      namesBySpelling = new HashMap<>();
      for (Expr.Name name : names) {
        namesBySpelling.computeIfAbsent(name.name(), unused -> new ArrayList<>()).add(name);
      }
    }
    return namesBySpelling.getOrDefault(spelling, List.of());
  }

  public List<Expr.Name> namesIn(Node node) {
    return Spans.between(names, node.start(), node.end());
  }

  public Expr.@Nullable Name nameAt(int offset) {
    int index = Spans.indexAt(names, offset);
    return index < 0 ? null : names.get(index);
  }

  /** The local, parameter or result that the expression names. */
  public @Nullable Local local(Expr expression) {
    return facts().localOf(expression);
  }

  /** Equal for two expressions that are written alike and whose names mean the same. */
  public String identity(Expr expression) {
    StringBuilder identity = new StringBuilder(Nodes.withoutSpaces(text, expression.unparen()));
    for (Expr.Name name : namesIn(expression)) {
      Expr.Name declaring = facts().declarationOf(facts().symbolOf(name));
      if (declaring != null) {
        identity.append(' ').append(declaring.start());
      }
    }
    return identity.toString();
  }

  /** The value of a variable that gets it where it is declared, and never another. */
  public @Nullable Expr definition(Expr expression) {
    Local local = local(expression);
    return local == null || local.isShared() || !local.changes().isEmpty()
        ? null
        : Write.valueOf(this, local.declaration());
  }
}
