package noalias.query.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import noalias.load.Workspace;
import noalias.query.Nodes;
import noalias.resolve.Mentions;
import noalias.resolve.PackageScope;
import noalias.source.Needle;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/**
 * The functions and variables of the workspace that can have a value of a type, or a pointer to
 * one. Such a declaration names the type, or a type, field, variable or function that gives it.
 */
final class TypeUsers {
  private static final int MOST_DECLARATIONS = 3000;

  private enum Kind {
    TYPE,
    /** A function or a variable. */
    VALUE,
    /** A field or a method. */
    MEMBER
  }

  private record Word(String name, PackageScope owner, Kind kind) {}

  private final Set<Word> words = new HashSet<>();
  private final Deque<Word> pending = new ArrayDeque<>();
  private final Set<TopLevel> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Mentions.Mention> users = new ArrayList<>();
  private boolean pointedTo;

  /** Tests and other platforms are included. Throws if one of them does not parse. */
  TypeUsers(String type, PackageScope home) {
    add(type, home, Kind.TYPE);
    while (!pending.isEmpty() && users.size() <= MOST_DECLARATIONS) {
      Word word = pending.remove();
      Workspace.Reach reach =
          word.kind == Kind.MEMBER ? Workspace.Reach.DEPENDENTS : Workspace.Reach.IMPORTERS;
      Mentions.inWorkspace(word.name, word.owner, home, reach)
          .forEach(mention -> visit(word, mention));
    }
  }

  /** Null if there are too many. */
  @Nullable List<Mentions.Mention> all() {
    return users.size() <= MOST_DECLARATIONS ? users : null;
  }

  /** Whether another struct points to it. Code that only passes that one on is not a user. */
  boolean isPointedTo() {
    return pointedTo;
  }

  private void add(String name, PackageScope owner, Kind kind) {
    Word word = new Word(name, owner, kind);
    if (!name.equals("_") && words.add(word)) {
      pending.add(word);
    }
  }

  private void visit(Word word, Mentions.Mention mention) {
    TopLevel outline = mention.outline();
    PackageScope owner = mention.file().owner();
    Needle needle = new Needle(word.name);
    Predicate<Node> names =
        node -> needle.isWordIn(mention.file().text(), node.start(), node.end());
    boolean isCode = outline.kind() == Decl.Kind.FUNC || outline.kind() == Decl.Kind.VAR;
    if (isCode
        && !seen.contains(outline)
        && (word.kind != Kind.MEMBER || selects(outline, word.name))) {
      seen.add(outline);
      users.add(mention);
    }
    if (outline.parse() instanceof Decl.Group group) {
      for (Decl.Spec spec : group.specs()) {
        if (spec instanceof Decl.TypeSpec type && word.kind == Kind.TYPE && names.test(spec)) {
          built(type, owner, names);
        } else if (spec instanceof Decl.ValueSpec value
            && seen.contains(outline)
            && names.test(spec)) {
          value.names().forEach(name -> add(name.name(), owner, Kind.VALUE));
        }
      }
    } else if (outline.parse() instanceof Decl.Func function
        && word.kind == Kind.TYPE
        && gives(function.type(), names)) {
      add(function.name().name(), owner, function.receiver() == null ? Kind.VALUE : Kind.MEMBER);
    }
  }

  /** A type that holds it in its own memory is a user wherever it goes. Others only give access. */
  private void built(Decl.TypeSpec spec, PackageScope owner, Predicate<Node> names) {
    Expr type = spec.type().unparen();
    List<Field> members =
        type instanceof Expr.StructType struct
            ? struct.fields()
            : type instanceof Expr.InterfaceType face ? face.elements() : null;
    if (members == null) {
      if (gives(type, names)) {
        add(spec.name().name(), owner, Kind.TYPE);
      }
      return;
    }
    for (Field member : members.stream().filter(each -> gives(each.type(), names)).toList()) {
      Expr held = member.type();
      boolean isIndirect =
          held instanceof Expr.Unary
              || held instanceof Expr.SliceType
              || held instanceof Expr.MapType
              || held instanceof Expr.FuncType;
      if (isIndirect && !member.names().isEmpty()) {
        pointedTo |= !(held instanceof Expr.FuncType);
        member.names().forEach(name -> add(name.name(), owner, Kind.MEMBER));
      } else {
        add(spec.name().name(), owner, Kind.TYPE);
      }
    }
  }

  /** A function that takes it must spell its type itself, so only results count. */
  private static boolean gives(Expr type, Predicate<Node> names) {
    return type instanceof Expr.FuncType function
        ? function.results().stream().anyMatch(names)
        : names.test(type);
  }

  private static boolean selects(TopLevel outline, String name) {
    return Nodes.all(Expr.Selector.class, outline).stream()
        .anyMatch(selector -> selector.member().name().equals(name));
  }
}
