package noalias.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The spec's type inference, for code that compiles: it solves the equations and does not check
 * them. Type parameters are renamed first, so that a function may call itself.
 */
public final class Inference {
  private static final int DEEPEST_UNIFICATION = 50;
  private static final int MOST_STEPS = 100_000;

  private final List<TypeParam> unknowns = new ArrayList<>();
  private final List<@Nullable Type> solutions = new ArrayList<>();
  private final List<@Nullable Basic> untypedKinds = new ArrayList<>();
  private int steps;
  private Unresolved doubt = Unresolved.INVALID;

  /** Adds a function's type parameters, the first of them given. Returns their renaming. */
  public Substitution add(List<TypeParam> parameters, List<Type> given) {
    List<Type> fresh = new ArrayList<>();
    Substitution renaming = new Substitution(parameters, fresh);
    for (int i = 0; i < parameters.size(); i++) {
      TypeParam original = parameters.get(i);
      TypeParam unknown =
          new TypeParam(original.name(), () -> renaming.apply(original.constraint()));
      fresh.add(unknown);
      unknowns.add(unknown);
      solutions.add(i < given.size() ? given.get(i) : null);
      untypedKinds.add(null);
    }
    return renaming;
  }

  /** Notes that a value of type {@code argument} is assigned to {@code parameter}. */
  public void assign(Type parameter, Type argument) {
    int index = indexOf(parameter);
    if (!(argument instanceof Basic basic && basic.isUntyped())) {
      unify(parameter, argument, 0);
    } else if (index >= 0 && basic != Basic.UNTYPED_NIL) {
      Basic earlier = untypedKinds.get(index);
      untypedKinds.set(index, earlier == null || basic.compareTo(earlier) > 0 ? basic : earlier);
    }
  }

  /** Solves what is left, and gives the substitution that removes every renamed parameter. */
  public Substitution solve() {
    applyConstraints();
    for (int i = 0; i < unknowns.size(); i++) {
      Basic kind = untypedKinds.get(i);
      if (solutions.get(i) == null && kind != null) {
        solutions.set(i, kind.defaulted());
      }
    }
    List<Type> solved = new ArrayList<>();
    for (Type solution : solutions) {
      solved.add(solution == null ? Unresolved.from(doubt) : solution);
    }
    // A solution may mention other unknowns, through a chain no longer than their number.
    for (int i = 1; i < unknowns.size() && i < 8 && Components.anyDerived(solved); i++) {
      solved = new Substitution(unknowns, solved).apply(solved);
    }
    return new Substitution(unknowns, solved);
  }

  private int indexOf(Type type) {
    return type instanceof TypeParam ? unknowns.indexOf(type) : -1;
  }

  private void applyConstraints() {
    for (int round = 0; round < unknowns.size() && solutions.contains(null); round++) {
      for (int i = 0; i < unknowns.size(); i++) {
        TypeParam unknown = unknowns.get(i);
        Type solution = solutions.get(i);
        List<Type.Term> terms = unknown.terms();
        if (solution == null) {
          if (terms.size() == 1 && !terms.get(0).approximate()) {
            solutions.set(i, terms.get(0).type());
          }
        } else if (indexOf(solution) < 0) {
          if (unknown.hasCoreType()) {
            unify(unknown.structure(), solution.structure(), 1);
          }
          unifyMethods(unknown.constraint(), solution, 1);
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void unify(Type a, Type b, int depth) {
    if (a == b || depth > DEEPEST_UNIFICATION || ++steps > MOST_STEPS) {
      return;
    }
    int left = indexOf(a);
    int right = indexOf(b);
    if (left >= 0 && (right < 0 || solutions.get(left) == null)) {
      bind(left, b, depth);
    } else if (right >= 0) {
      bind(right, a, depth);
    } else if (b.underlying() instanceof Unresolved unresolved) {
      doubt = unresolved;
    } else if (Identity.sameOutline(a, b)) {
      List<Type> first = Components.of(a);
      List<Type> second = Components.of(b);
      for (int i = 0; i < first.size(); i++) {
        unify(first.get(i), second.get(i), depth + 1);
      }
    } else if (a.underlying() instanceof Interface face) {
      if (depth <= 1) {
        unifyMethods(face, b, depth);
      }
    } else if (a instanceof Type.Chan x && b instanceof Type.Chan y) {
      unify(x.element(), y.element(), depth + 1);
    } else if (a.structure() != a || b.structure() != b) {
      unify(a.structure(), b.structure(), depth + 1);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private void bind(int index, Type type, int depth) {
    Type earlier = solutions.get(index);
    int other = indexOf(type);
    if (earlier == null) {
      if (other < 0 || solutions.get(other) != unknowns.get(index)) {
        solutions.set(index, type);
      }
      return;
    }
    unify(earlier, type, depth + 1);
    // Spec: of types that unify loosely, a defined one is preferred.
    if (earlier instanceof Unresolved
        || (type instanceof Named
            && !(earlier instanceof Named)
            && Identity.identical(earlier, type.underlying()))) {
      solutions.set(index, type);
    }
  }

  private void unifyMethods(Interface face, Type type, int depth) {
    for (Member method : face.typeSet().methods().values()) {
      if (solutions.contains(null) && Components.isDerived(method.type())) {
        MemberLookup found = MemberLookup.find(type, method.name(), method.packagePath());
        unify(method.type(), found.type(), depth + 2);
      }
    }
  }
}
