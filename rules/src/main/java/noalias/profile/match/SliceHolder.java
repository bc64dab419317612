package noalias.profile.match;

import java.util.List;
import noalias.site.facts.Local;
import noalias.types.Named;
import org.jspecify.annotations.Nullable;

/** What holds a slice while it grows. Appends to the same holder share a histogram. */
public sealed interface SliceHolder {
  /** What tells it from others. A record's own equals would cost a cold JVM 30 ms. */
  List<Object> key();

  default boolean is(@Nullable SliceHolder other) {
    return other != null && key().equals(other.key());
  }

  /** A local variable, or a parameter whose argument cannot be told. */
  record Variable(SourceDeclaration body, Local local) implements SliceHolder {
    @Override
    public List<Object> key() {
      return List.of(local);
    }
  }

  /** A field of every value of a struct type. */
  record StructField(Named.Declaration type, String name) implements SliceHolder {
    @Override
    public List<Object> key() {
      return List.of(type, name);
    }
  }

  record PackageVariable(String packagePath, String name) implements SliceHolder {
    @Override
    public List<Object> key() {
      return List.of(packagePath, name);
    }
  }

  /** The slices in a map or in another slice. */
  record Elements(SliceHolder container) implements SliceHolder {
    @Override
    public List<Object> key() {
      return List.of(container.key());
    }
  }

  /** Anything else, which shares its histogram only within the expression at that offset. */
  record Unnamed(SourceDeclaration body, int offset) implements SliceHolder {
    @Override
    public List<Object> key() {
      return List.of(body, offset);
    }
  }
}
