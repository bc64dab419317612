package noalias.types;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Replaces type parameters with types. Members of structs and interfaces stay lazy. */
public record Substitution(List<TypeParam> parameters, List<? extends Type> arguments) {
  private static final int MOST_PARTS = 100_000;

  public Type apply(Type type) {
    return parameters.isEmpty() ? type : apply(type, new IdentityHashMap<>(2));
  }

  public List<Type> apply(List<Type> types) {
    return apply(types, new IdentityHashMap<>(2));
  }

  /** Types that can branch are replaced once each, since aliases can double them at each level. */
  private Type apply(Type type, Map<Type, Type> done) {
    if (type instanceof TypeParam parameter) {
      int index = parameters.indexOf(parameter);
      return index < 0
          ? type
          : index < arguments.size() ? arguments.get(index) : Unresolved.INVALID;
    } else if (type instanceof Type.Pointer pointer) {
      return new Type.Pointer(apply(pointer.element(), done));
    } else if (type instanceof Type.Slice slice) {
      return new Type.Slice(apply(slice.element(), done));
    } else if (type instanceof Type.Array array) {
      return new Type.Array(array.length(), apply(array.element(), done));
    } else if (type instanceof Type.Chan chan) {
      return new Type.Chan(chan.direction(), apply(chan.element(), done));
    } else if (type instanceof Basic || (type instanceof Named n && n.arguments().isEmpty())) {
      return type;
    }
    Type replaced = done.get(type);
    if (replaced == null) {
      if (done.size() > MOST_PARTS) {
        throw new LimitException("a generic type expands to over " + MOST_PARTS + " parts");
      }
      replaced = applyToBranches(type, done);
      done.put(type, replaced);
    }
    return replaced;
  }

  private List<Type> apply(List<Type> types, Map<Type, Type> done) {
    List<Type> replaced = new ArrayList<>(types.size());
    for (Type type : types) {
      replaced.add(apply(type, done));
    }
    return replaced;
  }

  private Type applyToBranches(Type type, Map<Type, Type> done) {
    if (type instanceof Named named) {
      return new Named(named.declaration(), apply(named.arguments(), done));
    } else if (type instanceof Type.MapOf map) {
      return new Type.MapOf(apply(map.key(), done), apply(map.value(), done));
    } else if (type instanceof Type.Signature func) {
      return new Type.Signature(
          apply(func.parameters(), done), apply(func.results(), done), func.variadic());
    } else if (type instanceof Struct struct) {
      return new Struct(members(struct.fields()));
    } else if (type instanceof Interface face && face != Interface.ANY) {
      List<Lazy<Type>> embedded = new ArrayList<>();
      for (Lazy<Type> element : face.embedded()) {
        embedded.add(lazily(element));
      }
      return new Interface(members(face.declared()), embedded);
    } else if (type instanceof Type.Union union) {
      List<Type.Term> terms = new ArrayList<>();
      for (Type.Term term : union.terms()) {
        terms.add(new Type.Term(term.approximate(), apply(term.type(), done)));
      }
      return new Type.Union(terms);
    }
    return type;
  }

  private List<Member> members(List<Member> members) {
    List<Member> replaced = new ArrayList<>(members.size());
    for (Member m : members) {
      replaced.add(
          new Member(m.name(), m.packagePath(), lazily(m.lazyType()), m.embedded(), m.tag()));
    }
    return replaced;
  }

  private Lazy<Type> lazily(Lazy<Type> type) {
    return Lazy.type(() -> apply(type.get()));
  }
}
