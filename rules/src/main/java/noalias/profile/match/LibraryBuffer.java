package noalias.profile.match;

import java.util.List;
import noalias.profile.growth.GrowthStep;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.StackFrame;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The standard library's common ways to collect bytes, each of which has advice of its own. */
public enum LibraryBuffer {
  BUILDER("strings", "Builder", GrowthStep.SPREAD),
  BUFFER("bytes", "Buffer", GrowthStep.DOUBLING),
  READ_ALL("io", "ReadAll", GrowthStep.CHUNKS);

  private final String packagePath;
  private final String name;
  final GrowthStep stride;

  LibraryBuffer(String packagePath, String name, GrowthStep stride) {
    this.packagePath = packagePath;
    this.name = name;
    this.stride = stride;
  }

  /** The one whose array a stack allocates, in its own code or in a helper of its grow method. */
  static @Nullable LibraryBuffer growingAt(List<StackFrame> stack) {
    PprofFunction leaf = stack.get(0).pprofFunction();
    PprofFunction caller = stack.get(Math.min(1, stack.size() - 1)).pprofFunction();
    for (LibraryBuffer container : values()) {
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

  public boolean declares(PprofFunction pprofFunction) {
    return pprofFunction.packagePath().equals(packagePath)
        && pprofFunction.names().get(0).equals(name);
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
