package noalias.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a selector {@code x.f} denotes.
 *
 * @param path the embedded fields passed through, and last the field itself if it is one
 * @param type the field's type, or the method's signature for this receiver
 * @param method the declared method, if it is neither a field nor an interface's method
 */
public record MemberLookup(Kind kind, List<Step> path, Type type, @Nullable Method method) {
  public enum Kind {
    FIELD,
    METHOD,
    /** A method of an interface or of a type parameter. */
    ABSTRACT_METHOD,
    UNRESOLVED
  }

  /** One field of one struct. */
  public record Step(Struct struct, int index) {
    public Member field() {
      return struct.fields().get(index);
    }
  }

  /** A type to look in, which is embedded in {@code outer} as the field {@code step}. */
  private record Candidate(Type type, @Nullable Candidate outer, @Nullable Step step) {
    List<Step> path() {
      List<Step> path = new ArrayList<>();
      for (Candidate inner = this; inner != null && inner.step != null; inner = inner.outer) {
        path.add(inner.step);
      }
      Collections.reverse(path);
      return path;
    }
  }

  /** Spec: the field or method at the shallowest depth, as seen from {@code packagePath}. */
  public static MemberLookup find(Type receiver, String name, String packagePath) {
    Candidate outermost = new Candidate(pointee(receiver), null, null);
    MemberLookup found = directlyIn(outermost, name, packagePath);
    return found != null ? found : promotedTo(outermost, name, packagePath);
  }

  private static MemberLookup promotedTo(Candidate outermost, String name, String packagePath) {
    List<Candidate> level = List.of(outermost);
    Set<Named.Declaration> seen = new HashSet<>();
    while (!level.isEmpty()) {
      List<Candidate> next = new ArrayList<>();
      for (Candidate candidate : level) {
        Type type = candidate.type();
        Type missing =
            type.underlying() instanceof Interface face
                ? face.typeSet().missing()
                : type.structure();
        if (missing instanceof Unresolved) {
          return new MemberLookup(Kind.UNRESOLVED, List.of(), Unresolved.from(missing), null);
        }
        if (type.underlying() instanceof Struct struct
            && (!(type instanceof Named named) || seen.add(named.declaration()))) {
          addEmbedded(struct, candidate, next);
        }
      }
      for (Candidate candidate : next) {
        MemberLookup found = directlyIn(candidate, name, packagePath);
        if (found != null) {
          return found;
        }
      }
      level = next;
    }
    return new MemberLookup(Kind.UNRESOLVED, List.of(), new Unresolved(name, false), null);
  }

  /** The type that a pointer points to, or else the type itself. */
  public static Type pointee(Type type) {
    return type.underlying() instanceof Type.Pointer pointer ? pointer.element() : type;
  }

  private static @Nullable MemberLookup directlyIn(Candidate in, String name, String packagePath) {
    Type underlying = in.type().underlying();
    if (underlying instanceof Struct struct) {
      int index = struct.indexOf(name, packagePath);
      if (index >= 0) {
        Step step = new Step(struct, index);
        Candidate field = new Candidate(step.field().type(), in, step);
        return new MemberLookup(Kind.FIELD, field.path(), field.type(), null);
      }
    }
    if (underlying instanceof TypeParam parameter) {
      underlying = parameter.constraint();
    }
    if (underlying instanceof Interface face) {
      Member method = face.typeSet().method(name);
      return method == null || !method.isNamed(name, packagePath)
          ? null
          : new MemberLookup(Kind.ABSTRACT_METHOD, in.path(), method.type(), null);
    }
    if (in.type() instanceof Named named
        && (Member.isExported(name) || named.declaration().packagePath().equals(packagePath))) {
      Method method = named.declaration().method(name);
      if (method != null) {
        return new MemberLookup(
            Kind.METHOD, in.path(), named.specialize(method.signature()), method);
      }
    }
    return null;
  }

  private static void addEmbedded(Struct struct, Candidate outer, List<Candidate> into) {
    for (int i = 0; i < struct.fields().size(); i++) {
      Member field = struct.fields().get(i);
      if (field.embedded()) {
        into.add(new Candidate(pointee(field.type()), outer, new Step(struct, i)));
      }
    }
  }
}
