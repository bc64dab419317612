package noalias.query;

import java.util.ArrayList;
import java.util.List;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.syntax.Trees;
import org.jspecify.annotations.Nullable;

/** Questions that the shape of the tree answers. */
public final class Nodes {
  private static final int LONGEST_QUOTE = 64;

  private Nodes() {}

  /** Whether both are the same node. No two nodes of a kind have the same span. */
  public static boolean same(@Nullable Node first, @Nullable Node second) {
    return first != null
        && second != null
        && first.start() == second.start()
        && first.end() == second.end()
        && first.getClass() == second.getClass();
  }

  public static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }

  public static Stmt unlabeled(Stmt statement) {
    Stmt inner = statement instanceof Stmt.Labeled labeled ? labeled.statement() : null;
    return inner == null ? statement : unlabeled(inner);
  }

  /** Whether the statement declares or assigns one variable. */
  public static boolean declaresOne(Stmt statement) {
    if (statement instanceof Stmt.Declaration declaration) {
      List<Decl.Spec> specs = declaration.group().specs();
      return specs.size() == 1
          && specs.get(0) instanceof Decl.ValueSpec spec
          && spec.names().size() == 1;
    }
    return statement instanceof Stmt.Assign assign && assign.targets().size() == 1;
  }

  /** The name that a variable or a chain of fields ends with; empty for anything else. */
  static String lastName(Expr expression) {
    Expr bare = expression.unparen();
    return bare instanceof Expr.Selector field
        ? field.member().name()
        : bare instanceof Expr.Name name ? name.name() : "";
  }

  static String withoutSpaces(SourceText text, Node node) {
    String source = text.slice(node.start(), node.end());
    boolean quotes =
        source.indexOf('"') >= 0 || source.indexOf('`') >= 0 || source.indexOf('\'') >= 0;
    return quotes ? source : source.replace(" ", "").replace("\t", "");
  }

  /** The statements of a block or a clause; none for any other node. */
  public static List<Stmt> statements(@Nullable Node node) {
    if (node instanceof Stmt.Block block) {
      return block.statements();
    } else if (node instanceof Stmt.Case clause) {
      return clause.body();
    }
    return node instanceof Stmt.CommCase clause ? clause.body() : List.of();
  }

  /** The body of a loop; null for any other node. */
  public static Stmt.@Nullable Block loopBody(Node node) {
    if (node instanceof Stmt.For loop) {
      return loop.body();
    }
    return node instanceof Stmt.Range loop ? loop.body() : null;
  }

  /** Whether an unlabelled {@code break} stops at this node. */
  public static boolean isBreakable(Node node) {
    return loopBody(node) != null
        || node instanceof Stmt.Switch
        || node instanceof Stmt.TypeSwitch
        || node instanceof Stmt.Select;
  }

  public static Stmt.@Nullable Block functionBody(Node function) {
    if (function instanceof Expr.FuncLit literal) {
      return literal.body();
    }
    return function instanceof Decl.Func declared ? declared.body() : null;
  }

  static boolean isGeneric(Decl.Func function) {
    return !function.typeParameters().isEmpty()
        || (function.receiver() != null && !all(Expr.Index.class, function.receiver()).isEmpty());
  }

  /** The signature of a function or a function literal. */
  public static Expr.FuncType signature(Node function) {
    return function instanceof Expr.FuncLit literal
        ? literal.type()
        : ((Decl.Func) function).type();
  }

  /** One for each parameter, without the receiver; null for one that has no name. */
  public static List<Expr.@Nullable Name> parameterNames(Node function) {
    return namesOf(signature(function).parameters());
  }

  public static List<Expr.@Nullable Name> namesOf(List<Field> fields) {
    List<Expr.@Nullable Name> names = new ArrayList<>();
    for (Field field : fields) {
      names.addAll(field.names());
      if (field.names().isEmpty()) {
        names.add(null);
      }
    }
    return names;
  }

  public static List<Field> results(Node function) {
    if (function instanceof Expr.FuncLit literal) {
      return literal.type().results();
    }
    return function instanceof Decl.Func declared ? declared.type().results() : List.of();
  }

  /** The type of each result, one for each name. */
  public static List<Expr> resultTypes(Node function) {
    List<Expr> types = new ArrayList<>();
    for (Field field : results(function)) {
      for (int i = Math.max(1, field.names().size()); i > 0; i--) {
        types.add(field.type());
      }
    }
    return types;
  }

  /** The nodes of a kind under the root and the root itself, in source order. */
  public static <T extends Node> List<T> all(Class<T> kind, Node root) {
    return collect(kind, root, true);
  }

  /** Like {@link #all}, but without what is inside function literals. */
  public static <T extends Node> List<T> own(Class<T> kind, Node root) {
    return collect(kind, root, false);
  }

  private static <T extends Node> List<T> collect(Class<T> kind, Node root, boolean inLiterals) {
    List<T> found = new ArrayList<>();
    Trees.walk(
        root,
        node -> {
          if (kind.isInstance(node)) {
            found.add(kind.cast(node));
          }
          return inLiterals || !(node instanceof Expr.FuncLit);
        });
    return found;
  }

  /** A span as a message quotes it: its first line, cut before a name if it is long. */
  public static String quote(SourceText text, int start, int end) {
    int stop = Math.min(end, Math.min(text.lineEnd(text.line(start)), start + 5 * LONGEST_QUOTE));
    String line = text.slice(start, stop).replace('\t', ' ').replace('\r', ' ');
    if (line.codePointCount(0, line.length()) > LONGEST_QUOTE) {
      int most = line.offsetByCodePoints(0, LONGEST_QUOTE);
      int cut = most;
      while (cut > 0 && Character.isUnicodeIdentifierPart(line.codePointBefore(cut))) {
        cut = line.offsetByCodePoints(cut, -1);
      }
      return line.substring(0, cut > 0 ? cut : most) + "…";
    }
    return stop < end ? line + "…" : line;
  }

  public static String quote(SourceText text, Node node) {
    return quote(text, node.start(), node.end());
  }

  /** The place of a node among some that may be absent, or -1. */
  public static int indexOf(List<? extends @Nullable Node> nodes, Node wanted) {
    for (int i = 0; i < nodes.size(); i++) {
      Node node = nodes.get(i);
      if (node != null && same(node, wanted)) {
        return i;
      }
    }
    return -1;
  }
}
