package noalias.types;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * All that an interface asks of a type. It refers to the sets that it embeds and does not copy
 * their methods, which in a long chain of interfaces would take quadratic time.
 */
public final class TypeSet {
  static final TypeSet CYCLE = new TypeSet(List.of(), List.of(), null, false, Unresolved.CYCLE);

  private final Map<String, Member> declared = new TreeMap<>();
  private final List<TypeSet> embedded;
  private final @Nullable List<Type.Term> terms;
  private final boolean comparable;
  private final @Nullable Unresolved missing;
  private volatile @Nullable Map<String, Member> methods;

  /** {@code embedded} holds only the sets that have methods. */
  TypeSet(
      List<Member> declared,
      List<TypeSet> embedded,
      @Nullable List<Type.Term> terms,
      boolean comparable,
      @Nullable Unresolved missing) {
    for (Member method : declared) {
      this.declared.put(method.name(), method);
    }
    this.embedded = embedded;
    this.terms = terms;
    this.comparable = comparable;
    this.missing = missing;
  }

  /** The types allowed, or null if any is. */
  @Nullable List<Type.Term> terms() {
    return terms;
  }

  /** An embedded type that is unresolved, and so may add methods. */
  @Nullable Unresolved missing() {
    return missing;
  }

  /** Whether it is or embeds {@code comparable}. */
  boolean isComparable() {
    return comparable;
  }

  boolean hasMethods() {
    return !declared.isEmpty() || !embedded.isEmpty();
  }

  @Nullable Member method(String name) {
    Member own = declared.get(name);
    if (own != null || embedded.isEmpty()) {
      return own;
    }
    TypeSet owner = find(set -> set.declared.containsKey(name));
    return owner == null ? null : owner.declared.get(name);
  }

  /** In the order of their names. */
  public Map<String, Member> methods() {
    Map<String, Member> known = embedded.isEmpty() ? declared : methods;
    if (known != null) {
      return known;
    }
    Map<String, Member> all = new TreeMap<>();
    find(
        set -> {
          all.putAll(set.declared);
          return false;
        });
    methods = all;
    return all;
  }

  private @Nullable TypeSet find(Predicate<TypeSet> wanted) {
    Set<TypeSet> seen = new HashSet<>();
    Deque<TypeSet> pending = new ArrayDeque<>();
    pending.push(this);
    while (!pending.isEmpty()) {
      TypeSet set = pending.pop();
      if (wanted.test(set)) {
        return set;
      }
      for (TypeSet inner : set.embedded) {
        if (seen.add(inner)) {
          pending.push(inner);
        }
      }
    }
    return null;
  }
}
