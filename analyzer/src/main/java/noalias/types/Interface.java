package noalias.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An interface type, as written. {@link #typeSet} folds the embedded elements in. */
public final class Interface implements Type {
  public static final Interface ANY = new Interface(List.of(), List.of());
  public static final Interface COMPARABLE = new Interface(List.of(), List.of());

  private final List<Member> declared;
  private final List<Lazy<Type>> embedded;
  private final Lazy<TypeSet> typeSet = new Lazy<>(this::fold, TypeSet.CYCLE);

  public Interface(List<Member> declared, List<Lazy<Type>> embedded) {
    this.declared = declared;
    this.embedded = embedded;
  }

  List<Member> declared() {
    return declared;
  }

  List<Lazy<Type>> embedded() {
    return embedded;
  }

  public TypeSet typeSet() {
    return typeSet.get();
  }

  /** Whether, as a constraint, it asks for nothing but methods. */
  public boolean isMethodSet() {
    TypeSet set = typeSet();
    return !set.isComparable() && set.terms() == null && set.missing() == null;
  }

  public boolean isEmpty() {
    return declared.isEmpty() && !typeSet().hasMethods();
  }

  @SuppressWarnings("ReferenceEquality")
  private TypeSet fold() {
    boolean comparable = this == COMPARABLE;
    List<TypeSet> withMethods = new ArrayList<>();
    List<Term> terms = null;
    Unresolved missing = null;
    for (Lazy<Type> lazy : embedded) {
      Type element = lazy.get();
      if (element.underlying() instanceof Interface inner) {
        if (inner.typeSet().hasMethods()) {
          withMethods.add(inner.typeSet());
        }
        comparable |= inner.typeSet().isComparable();
        missing = missing != null ? missing : inner.typeSet().missing();
      } else if (element.underlying() instanceof Unresolved unresolved) {
        missing = unresolved;
        continue;
      }
      terms = intersect(terms, termsOf(new Term(false, element)));
    }
    return new TypeSet(declared, withMethods, terms, comparable, missing);
  }

  private static @Nullable List<Term> termsOf(Term term) {
    if (term.type().underlying() instanceof Interface inner) {
      return inner.typeSet().terms();
    }
    if (!(term.type() instanceof Union union)) {
      return List.of(term);
    }
    List<Term> all = new ArrayList<>();
    for (Term part : union.terms()) {
      List<Term> terms = termsOf(part);
      if (terms == null) {
        return null;
      }
      for (Term added : terms) {
        if (!covers(all, added)) {
          all.add(added);
        }
      }
    }
    return all;
  }

  private static @Nullable List<Term> intersect(@Nullable List<Term> a, @Nullable List<Term> b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    List<Term> both = new ArrayList<>();
    for (Term term : a) {
      if (covers(b, term)) {
        both.add(term);
      }
    }
    for (Term term : b) {
      if (covers(a, term) && !covers(both, term)) {
        both.add(term);
      }
    }
    return both;
  }

  private static boolean covers(List<Term> terms, Term inner) {
    for (Term term : terms) {
      boolean covered =
          term.approximate()
              ? Identity.identical(term.type(), inner.type().underlying())
              : !inner.approximate() && Identity.identical(term.type(), inner.type());
      if (covered) {
        return true;
      }
    }
    return false;
  }
}
