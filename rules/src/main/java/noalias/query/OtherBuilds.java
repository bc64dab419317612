package noalias.query;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import noalias.resolve.Builtin;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.SyntaxException;
import noalias.syntax.Trees;
import noalias.types.Basic;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Whether an expression may mean something else on another platform or under other tags. It cannot
 * if each declaration that it rests on is the only one of its name.
 */
public final class OtherBuilds {
  private enum Question {
    TYPE,
    VALUE,
    /** A library's variants of one type, such as json.RawMessage, are taken to have one size. */
    ELEMENT_SIZE
  }

  private final DeclarationIndex code;
  private final Question question;
  private final Set<List<Object>> seen = new HashSet<>();

  /** The elements of a slice or a map matter only once one of them is taken. */
  private boolean takesElement;

  private boolean differs;

  private OtherBuilds(DeclarationIndex code, Question question) {
    this.code = code;
    this.question = question;
    this.takesElement = question == Question.ELEMENT_SIZE;
  }

  public static boolean mayChangeType(DeclarationIndex code, Expr expression) {
    return new OtherBuilds(code, Question.TYPE).search(expression);
  }

  /** The same for the elements of a slice, whose size decides where its arrays live. */
  public static boolean mayChangeElements(DeclarationIndex code, Expr slice) {
    return new OtherBuilds(code, Question.ELEMENT_SIZE).search(slice);
  }

  /** For a constant, or an array whose length is wanted. */
  public static boolean mayChangeValue(DeclarationIndex code, Expr expression) {
    return new OtherBuilds(code, Question.VALUE).search(expression);
  }

  private boolean search(Expr expression) {
    try {
      own(expression);
      return differs;
    } catch (SyntaxException broken) {
      return true;
    }
  }

  /** A part of the declaration itself, whose names are resolved. */
  private void own(Node root) {
    Trees.walk(
        root,
        node -> {
          Symbol symbol = node instanceof Expr named ? code.facts().symbolOf(named) : null;
          Expr.Name declaring = code.facts().declarationOf(symbol);
          if (declaring != null) {
            local(declaring);
          } else if (symbol != null) {
            symbol(code.facts().file(), symbol, Nodes.lastName((Expr) node));
          } else if (node instanceof Expr.Selector selector) {
            member(selector);
          } else if (node instanceof Expr.Call call && hasFixedType(call)) {
            own(call.function());
            return false;
          }
          return symbol == null && descends(node, this::own);
        });
  }

  private boolean hasFixedType(Expr.Call call) {
    FuncSymbol callee = code.facts().calleeOf(call);
    return question != Question.VALUE
        && (callee != null
            ? callee.declaration().typeParameters().isEmpty()
            : code.facts().isType(call.function()) || code.facts().calls(call, Builtin.LEN));
  }

  private void local(Expr.Name declaring) {
    Node declaration = Objects.requireNonNull(code.parent(declaring));
    takesElement |= declaration instanceof Stmt.Range;
    if (!isNew(code.facts().file(), declaration)) {
      return;
    } else if (declaration instanceof Stmt.Range range) {
      own(range.operand());
    } else if (declaration instanceof Stmt.TypeSwitch choice) {
      choice.cases().forEach(clause -> clause.values().forEach(this::own));
    } else if (declaration instanceof Decl.ValueSpec spec
        && code.parent(spec) instanceof Decl.Group group) {
      sourcesOf(spec, group).forEach(this::own);
    } else if (declaration instanceof Stmt.Assign assign) {
      assign.values().forEach(this::own);
    } else {
      own(declaration instanceof Field field ? field.type() : declaration);
    }
  }

  /** A constant without a value repeats the last line that has one. */
  private static List<Expr> sourcesOf(Decl.ValueSpec spec, Decl.Group group) {
    if (group.kind() != Decl.Kind.CONST) {
      return spec.type() != null ? List.of(spec.type()) : spec.values();
    }
    Decl.ValueSpec written = spec;
    for (int i = Spans.indexAt(group.specs(), spec.start());
        i > 0 && written.values().isEmpty();
        i--) {
      written = (Decl.ValueSpec) group.specs().get(i - 1);
    }
    return Stream.concat(Stream.ofNullable(written.type()), written.values().stream()).toList();
  }

  private void member(Expr.Selector selector) {
    MemberLookup member = Objects.requireNonNull(code.facts().memberOf(selector));
    Type holder = code.facts().typeOf(selector.operand());
    for (MemberLookup.Step step : member.path()) {
      memberOf(holder, step.field().name());
      holder = step.field().type();
    }
    if (member.method() instanceof FuncSymbol method) {
      function(method);
    } else if (member.kind() == MemberLookup.Kind.ABSTRACT_METHOD) {
      memberOf(holder, selector.member().name());
    }
  }

  private void memberOf(Type holder, String member) {
    if (MemberLookup.pointee(holder) instanceof Named named) {
      Named.Declaration type = named.declaration();
      declared(code.facts().file(), type.packagePath(), type.name(), member);
    }
  }

  /** A part of another declaration, which is only parsed. */
  private void spelled(FileScope file, Node root) {
    Trees.walk(
        root,
        node -> {
          if (node instanceof Expr.Selector selector
              && selector.operand() instanceof Expr.Name qualifier
              && file.lookup(qualifier.name()) instanceof Symbol.Imported imported) {
            String name = selector.member().name();
            symbol(file, FileScope.memberOf(imported, name), name);
            return false;
          } else if (node instanceof Expr.Name name) {
            symbol(file, file.lookup(name.name()), name.name());
          }
          return descends(node, part -> spelled(file, part));
        });
  }

  private boolean descends(Node node, Consumer<Node> walk) {
    takesElement |= node instanceof Expr.Index;
    if (node instanceof Expr.Composite literal && literal.type() != null) {
      walk.accept(literal.type());
      return false;
    }
    return !differs
        && !(node instanceof Stmt.Block)
        && (takesElement || !(node instanceof Expr.SliceType || node instanceof Expr.MapType));
  }

  private void symbol(FileScope file, Symbol symbol, String name) {
    if (symbol instanceof FuncSymbol function) {
      function(function);
    } else if (!symbol.packagePath().isEmpty()) {
      declared(file, symbol.packagePath(), name, null);
    } else if (question == Question.VALUE) {
      differs |=
          symbol instanceof Symbol.TypeName type
              ? type.type().get() == Basic.UINT || type.type().get() == Basic.UINTPTR
              : symbol == Builtin.SIZEOF || symbol == Builtin.ALIGNOF || symbol == Builtin.OFFSETOF;
    }
  }

  private void function(FuncSymbol function) {
    differs |= !isOwn(function.file()) && function.variesByBuild();
    if (isNew(function.file(), function.outline())) {
      Nodes.resultTypes(function.declaration()).forEach(type -> spelled(function.file(), type));
    }
  }

  /** Of a struct or an interface, only the member that is asked for counts. */
  private void declared(FileScope user, String path, String name, @Nullable String member) {
    PackageScope owner = path.equals(user.owner().path()) ? user.owner() : user.owner().find(path);
    if (owner == null
        || (question == Question.ELEMENT_SIZE
            && !owner.sharesWorkspaceWith(code.facts().file().owner()))) {
      return;
    }
    Mention found = owner.groupOf(name);
    if (found == null) {
      return;
    }
    FileScope file = found.file();
    differs |= !isOwn(file) && file.variesByBuild(null, name);
    Decl.Group group = (Decl.Group) found.outline().parse();
    for (Decl.Spec each : group.specs()) {
      if (each instanceof Decl.ValueSpec spec && declares(spec.names(), name)) {
        sourcesOf(spec, group).stream()
            .filter(source -> isNew(file, source))
            .forEach(source -> spelled(file, source));
      } else if (each instanceof Decl.TypeSpec spec && spec.name().name().equals(name)) {
        partsOf(spec.type(), member).stream()
            .filter(part -> isNew(file, part))
            .forEach(part -> spelled(file, part));
      }
    }
  }

  private static List<Expr> partsOf(Expr type, @Nullable String member) {
    List<Field> members =
        type instanceof Expr.StructType struct
            ? struct.fields()
            : type instanceof Expr.InterfaceType face ? face.elements() : null;
    return members == null
        ? List.of(type)
        : members.stream()
            .filter(field -> declares(field.names(), member))
            .map(Field::type)
            .toList();
  }

  private static boolean declares(List<Expr.Name> names, @Nullable String wanted) {
    return names.stream().anyMatch(name -> name.name().equals(wanted));
  }

  /** One file is in a build as a whole. */
  private boolean isOwn(FileScope file) {
    return file.text().path().equals(code.text().path());
  }

  private boolean isNew(FileScope file, Node node) {
    return seen.add(List.of(file, node.start(), node.end(), takesElement));
  }
}
