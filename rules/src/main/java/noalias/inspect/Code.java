package noalias.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.Semantics;
import noalias.site.Semantics.Referent;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/** One top-level declaration, indexed so that rules can look upward and follow names. */
public final class Code {
  private record Place(Node parent, @Nullable Node enclosing) {}

  private final SourceText text;
  private final DeclarationSites declaration;
  private final IdentityHashMap<Node, Place> places = new IdentityHashMap<>();
  private final Map<String, List<Expr.Name>> names = new HashMap<>();
  private final List<Expr.Name> allNames = new ArrayList<>();
  private final IdentityHashMap<Node, AppendSite> appends = new IdentityHashMap<>();
  private final Map<String, Map<Integer, Variable>> variables = new HashMap<>();
  private final IdentityHashMap<Stmt, LoopExits> exits = new IdentityHashMap<>();
  private @Nullable Semantics semantics;

  public Code(SourceText text, DeclarationSites declaration) {
    this.text = text;
    this.declaration = declaration;
    index(declaration.declaration(), null);
    for (Site site : declaration.sites()) {
      if (site instanceof AppendSite append) {
        appends.put(append.call(), append);
      }
    }
  }

  private void index(Node node, @Nullable Node enclosing) {
    if (node instanceof Expr.Name name) {
      names.computeIfAbsent(name.name(), unused -> new ArrayList<>()).add(name);
      allNames.add(name);
      return;
    }
    boolean encloses =
        node instanceof Expr.FuncLit || node instanceof Stmt.Labeled || Nodes.isBreakable(node);
    Place place = new Place(node, encloses ? node : enclosing);
    Trees.forEachChild(
        node,
        child -> {
          places.put(child, place);
          index(child, place.enclosing);
        });
  }

  public SourceText text() {
    return text;
  }

  public Decl root() {
    return declaration.declaration();
  }

  public List<Site> sites() {
    return declaration.sites();
  }

  /** Resolves the declaration on first use, which is the costly part of a rule. */
  public Semantics semantics() {
    if (semantics == null) {
      semantics = declaration.semantics().get();
    }
    return semantics;
  }

  public String source(Node node) {
    return text.slice(node.start(), node.end());
  }

  public @Nullable Node parent(Node node) {
    Place place = places.get(node);
    return place == null ? null : place.parent;
  }

  /**
   * The nearest loop, switch, select, labelled statement or function literal around the node.
   * Climbing by these skips long chains of operators and of else-ifs.
   */
  public @Nullable Node enclosing(Node node) {
    Place place = places.get(node);
    return place == null ? null : place.enclosing;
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
    for (Node outer = enclosing(node); outer != null; outer = enclosing(outer)) {
      if (outer instanceof Expr.FuncLit) {
        return outer;
      }
    }
    return root();
  }

  /** The site of an expression that calls the builtin {@code append}. */
  public @Nullable AppendSite appendSite(Expr expression) {
    return appends.get(expression.unparen());
  }

  /** Every identifier with this spelling, in source order, whatever it means. */
  public List<Expr.Name> names(String spelling) {
    return names.getOrDefault(spelling, List.of());
  }

  public Expr.@Nullable Name nameAt(int offset) {
    int index = Spans.indexAt(allNames, offset);
    return index < 0 ? null : allNames.get(index);
  }

  /** The local, parameter or result that the expression names. */
  public @Nullable Variable variable(Expr expression) {
    if (!(expression.unparen() instanceof Expr.Name name)) {
      return null;
    }
    Referent referent = semantics().referentOf(name);
    return referent == null || referent.declaredAt() < 0
        ? null
        : variables.computeIfAbsent(name.name(), this::variablesSpelled).get(referent.declaredAt());
  }

  private Map<Integer, Variable> variablesSpelled(String spelling) {
    Map<Integer, Variable> found = new HashMap<>();
    for (Expr.Name name : names(spelling)) {
      Referent referent = semantics().referentOf(name);
      Expr.Name declaring = referent == null ? null : nameAt(referent.declaredAt());
      if (referent != null && declaring != null && Variable.isVariable(referent.kind())) {
        found
            .computeIfAbsent(
                declaring.start(), unused -> new Variable(this, declaring, referent.kind()))
            .add(name);
      }
    }
    return found;
  }

  /** Whether the expression is the predeclared name with this spelling. */
  public boolean isPredeclared(Expr expression, String spelling) {
    if (!(expression.unparen() instanceof Expr.Name name) || !name.name().equals(spelling)) {
      return false;
    }
    Referent referent = semantics().referentOf(name);
    return referent != null && referent.declaredAt() < 0 && referent.packagePath().isEmpty();
  }

  /** Whether the call is of this function of an imported package. */
  public boolean calls(Expr.Call call, String packagePath, String function) {
    if (!(call.function().unparen() instanceof Expr.Selector selector)
        || !selector.member().name().equals(function)
        || !(selector.operand() instanceof Expr.Name qualifier)) {
      return false;
    }
    Referent referent = semantics().referentOf(qualifier);
    return referent != null
        && referent.kind() == Semantics.ReferentKind.PACKAGE
        && referent.packagePath().equals(packagePath);
  }

  public LoopExits exits(Stmt loop) {
    return exits.computeIfAbsent(loop, unused -> new LoopExits(this, loop));
  }
}
