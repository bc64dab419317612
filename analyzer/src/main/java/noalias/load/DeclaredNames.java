package noalias.load;

import java.util.Arrays;
import java.util.Objects;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** What a file of a large dependency leaves behind, until one of its names is asked for. */
public final class DeclaredNames {
  private final int[] hashes;

  private DeclaredNames(int[] hashes) {
    this.hashes = hashes;
  }

  /** Null for a file that has to be kept: one that is broken, or may declare an alias. */
  static @Nullable DeclaredNames of(SourceFile file) {
    int count = 0;
    for (TopLevel declaration : file.declarations()) {
      if (declaration.mayDeclareAlias()) {
        return null;
      }
      count += declaration.names().size() + (declaration.receiverType() == null ? 0 : 1);
    }
    int[] hashes = new int[count];
    for (TopLevel declaration : file.declarations()) {
      String receiver = declaration.receiverType();
      for (String name : declaration.names()) {
        hashes[--count] = hash(receiver, name);
      }
      if (receiver != null) {
        hashes[--count] = hash(receiver, null);
      }
    }
    Arrays.sort(hashes);
    return file.error() == null ? new DeclaredNames(hashes) : null;
  }

  /** Of a name, of a type's method, or without a name of any method of that type. */
  public static int hash(@Nullable String receiver, @Nullable String name) {
    return Objects.hashCode(receiver) * 0x9E3779B9 + Objects.hashCode(name);
  }

  public boolean mayHave(int hash) {
    return Arrays.binarySearch(hashes, hash) >= 0;
  }
}
