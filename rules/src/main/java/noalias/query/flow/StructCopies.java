package noalias.query.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noalias.query.CallTargets;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.WorkspaceCode;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.PackageScope;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.syntax.SyntaxException;
import noalias.types.Interface;
import noalias.types.LimitException;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Struct;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether a struct is ever copied once it is in use, which gives each slice and map in it
 * a second holder. Its values may only be made, selected from, addressed and overwritten.
 */
public final class StructCopies {
  /** What may copy it, as in "line 12 copies its struct". */
  public record Copy(Place place, String predicate) {}

  /** They take an interface, and only print it or hand it back. */
  private static final Set<String> NOT_COPYING =
      Set.of("fmt", "log", "sync", "testing", "context", "runtime");

  private final StructShape shape;
  private final List<Place> literals = new ArrayList<>();
  private @Nullable Copy first;
  private @Nullable Place reflected;
  private @Nullable Place exported;
  private boolean hasZeroValues;

  private StructCopies(StructShape shape) {
    this.shape = shape;
  }

  /** Reads all code of the workspace that can have such a struct. The place selects its field. */
  public static StructCopies of(Named.Declaration type, Place place) {
    Struct struct = type.definition().underlying() instanceof Struct known ? known : null;
    StructCopies copies =
        new StructCopies(StructShape.of(struct != null ? struct : new Struct(List.of())));
    PackageScope near = place.code().facts().file().owner();
    PackageScope home =
        near.path().equals(type.packagePath()) ? near : near.find(type.packagePath());
    try {
      TypeUsers search = home == null ? null : new TypeUsers(type.name(), home);
      List<Mentions.Mention> users = search == null ? null : search.all();
      copies.reflected = search != null && search.isPointedTo() ? place : null;
      if (struct == null || users == null || home == null || !home.sharesWorkspaceWith(near)) {
        copies.note(place, "uses a struct whose copies cannot all be found");
        return copies;
      }
      for (int i = 0; i < users.size() && copies.first == null; i++) {
        copies.read(WorkspaceCode.index(users.get(i).file(), users.get(i).outline()));
      }
    } catch (SyntaxException | LimitException unreadable) {
      copies.note(place, "uses a struct whose copies cannot all be found");
    }
    return copies;
  }

  /** Null if there is none. The other answers hold only then. */
  public @Nullable Copy first() {
    return first;
  }

  /**
   * A use of a type that other modules can copy, and that holds no lock or the like to forbid it.
   */
  public @Nullable Place exported() {
    return exported;
  }

  /** Whether one may come to be other than by a literal: by a declaration, by new, or as a part. */
  public boolean hasZeroValues() {
    return hasZeroValues;
  }

  /** Its composite literals. */
  public List<Place> literals() {
    return literals;
  }

  /** Where reflection may get to see its fields, and so tell nil from empty. */
  public @Nullable Place reflected() {
    return reflected;
  }

  private void read(DeclarationIndex code) {
    Facts facts = code.facts();
    if (code.root() instanceof Decl.Func function
        && function.receiver() != null
        && shape.isPartOf(facts.typeOf(function.receiver().type()))) {
      note(new Place(code, function.receiver()), "copies its struct into a receiver");
    }
    for (Expr expression : Nodes.all(Expr.class, code.root())) {
      Place place = new Place(code, expression);
      Type type = facts.typeOf(expression);
      boolean isMember =
          code.parent(expression) instanceof Expr.Selector selector
              && selector.start() < expression.start();
      if (expression instanceof Expr.Paren || isMember) {
        continue;
      } else if (shape.isHeldByContainer(type)) {
        note(place, "keeps its struct in a container, which may copy it");
      } else if (shape.isPartOf(type)) {
        value(place, expression);
      } else if (expression instanceof Expr.Composite && shape.is(MemberLookup.pointee(type))) {
        literals.add(place);
      }
      if (exported == null
          && shape.isOpenToOtherModules(code, MemberLookup.pointee(type), expression)) {
        exported = place;
      }
      if (expression instanceof Expr.Call call) {
        arguments(code, call);
      } else if (isGenericValue(code, expression)) {
        note(place, "uses generic code that may copy its struct");
      }
    }
  }

  /** A generic function that is not called here, so that its type arguments are inferred. */
  private static boolean isGenericValue(DeclarationIndex code, Expr name) {
    return code.facts().symbolOf(name) instanceof FuncSymbol function
        && !function.file().owner().isStandard()
        && !function.ownTypeParameters().isEmpty()
        && !(code.user(name) instanceof Expr.Index || code.user(name) instanceof Decl.Func)
        && CallTargets.callOf(code, name) == null;
  }

  private void value(Place place, Expr value) {
    DeclarationIndex code = place.code();
    Facts facts = code.facts();
    Node user = code.user(value);
    Local local = code.local(value);
    hasZeroValues |=
        !shape.is(facts.typeOf(value))
            || (facts.isType(value)
                && !(user instanceof Expr.Composite || user instanceof Expr.Unary));
    boolean harmless;
    if (facts.isType(value)) {
      harmless = !(user instanceof Stmt.Case || user instanceof Expr.Index);
    } else if (value instanceof Expr.Composite) {
      harmless = !shape.is(facts.typeOf(value)) || literals.add(place);
    } else if (value instanceof Expr.Call call) {
      // What a function returns is judged where it does.
      harmless = !facts.isType(call.function());
    } else {
      harmless =
          switch (facts.roleOf(value)) {
            case SELECTED, ADDRESSED, ASSIGNED, PART_ASSIGNED -> true;
            case RETURNED -> local != null && !local.isShared() && !local.isCaptured();
            default ->
                isDeclared(code, value, local)
                    || (user instanceof Expr.Selector && facts.roleOf(value) == Role.RECEIVER);
          };
    }
    if (!harmless) {
      note(place, "copies its struct");
    }
  }

  /** A bare return would copy a named result, which something may still point to. */
  private static boolean isDeclared(DeclarationIndex code, Expr name, @Nullable Local local) {
    if (local != null) {
      return Nodes.same(name, local.declaration()) && !(local.isResult() && local.isShared());
    }
    return code.parent(name) instanceof Decl.ValueSpec spec
        && Spans.indexAt(spec.names(), name.start()) >= 0;
  }

  /** Generic code and reflection can copy what a pointer points to without naming its type. */
  private void arguments(DeclarationIndex code, Expr.Call call) {
    Facts facts = code.facts();
    FuncSymbol callee = facts.calleeOf(call);
    boolean isStandard = callee != null && callee.file().owner().isStandard();
    boolean generic = callee != null && !isStandard && !callee.ownTypeParameters().isEmpty();
    for (int i = 0; i < call.arguments().size(); i++) {
      Expr argument = call.arguments().get(i);
      Type type = facts.typeOf(argument);
      if (facts.isType(call.function())
          && shape.isPartOf(MemberLookup.pointee(type))
          && !facts.typeOf(call).isInterface()) {
        // Under another type, it may get to code that names none of the words searched for.
        note(new Place(code, argument), "converts its struct to another type");
      }
      boolean boxed =
          facts.structureOf(call.function()) instanceof Type.Signature signature
              && signature.parameterFor(i, call.spread()).underlying() instanceof Interface face
              && face.isEmpty();
      if ((generic || boxed) && shape.isReachableFrom(type)) {
        Place place = new Place(code, argument);
        String path = callee == null ? "" : callee.packagePath();
        reflected = reflected != null || path.equals("sync") ? reflected : place;
        boolean direct = shape.isPartOf(MemberLookup.pointee(type));
        if (generic || (direct && !(isStandard && NOT_COPYING.contains(path)))) {
          note(place, "passes its struct to code that may copy it");
        }
      }
    }
  }

  private void note(Place place, String predicate) {
    first = first != null ? first : new Copy(place, predicate);
  }
}
