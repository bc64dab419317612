package noalias.join;

import java.util.List;
import noalias.ladder.Stride;
import noalias.profile.Routine;
import noalias.profile.StackFrame;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The standard library's common ways to collect bytes, each of which has advice of its own. */
public enum Container {
  BUILDER("strings", "Builder", Stride.SPREAD),
  BUFFER("bytes", "Buffer", Stride.DOUBLING),
  READ_ALL("io", "ReadAll", Stride.CHUNKS);

  private final String packagePath;
  private final String name;
  final Stride stride;

  Container(String packagePath, String name, Stride stride) {
    this.packagePath = packagePath;
    this.name = name;
    this.stride = stride;
  }

  /** The one whose array a stack allocates, in its own code or in a helper of its grow method. */
  static @Nullable Container growingAt(List<StackFrame> stack) {
    Routine leaf = stack.get(0).routine();
    Routine caller = stack.get(Math.min(1, stack.size() - 1)).routine();
    for (Container container : values()) {
      boolean helper = container.declares(caller) && caller.names().contains("grow");
      // Buffer's other methods allocate only the copies that they return.
      boolean direct = container != BUFFER || leaf.names().contains("grow");
      // WriteRune appends through package utf8.
      helper |= container == BUILDER && container.declares(caller);
      if (helper || (direct && container.declares(leaf))) {
        return container;
      }
    }
    return null;
  }

  public boolean declares(Routine routine) {
    return routine.packagePath().equals(packagePath) && routine.names().get(0).equals(name);
  }

  /** Whether a value is one, or points to one. */
  public boolean isTypeOf(Type type) {
    return MemberLookup.pointee(type) instanceof Named named
        && named.declaration().packagePath().equals(packagePath)
        && named.declaration().name().equals(name);
  }

  @Override
  public String toString() {
    return packagePath + "." + name;
  }
}
