package noalias.types;

import java.util.ArrayList;
import java.util.List;

/** Replaces type parameters with types. Members of structs and interfaces stay lazy. */
public record Substitution(List<TypeParam> parameters, List<? extends Type> arguments) {
  public static final Substitution NONE = new Substitution(List.of(), List.of());

  public Type apply(Type type) {
    if (parameters.isEmpty() || type instanceof Basic) {
      return type;
    } else if (type instanceof TypeParam parameter) {
      int index = parameters.indexOf(parameter);
      return index < 0 ? type : index < arguments.size() ? arguments.get(index) : Unresolved.INVALID;
    } else if (type instanceof Named named) {
      return named.arguments().isEmpty()
          ? type
          : new Named(named.declaration(), apply(named.arguments()));
    } else if (type instanceof Type.Pointer pointer) {
      return new Type.Pointer(apply(pointer.element()));
    } else if (type instanceof Type.Slice slice) {
      return new Type.Slice(apply(slice.element()));
    } else if (type instanceof Type.Array array) {
      return new Type.Array(array.length(), apply(array.element()));
    } else if (type instanceof Type.MapOf map) {
      return new Type.MapOf(apply(map.key()), apply(map.value()));
    } else if (type instanceof Type.Chan chan) {
      return new Type.Chan(chan.direction(), apply(chan.element()));
    } else if (type instanceof Type.Signature func) {
      return new Type.Signature(apply(func.parameters()), apply(func.results()), func.variadic());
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
        terms.add(new Type.Term(term.approximate(), apply(term.type())));
      }
      return new Type.Union(terms);
    }
    return type;
  }

  public List<Type> apply(List<Type> types) {
    List<Type> replaced = new ArrayList<>(types.size());
    for (Type type : types) {
      replaced.add(apply(type));
    }
    return replaced;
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
