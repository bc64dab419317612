package noalias.census;

import java.util.SortedMap;
import java.util.TreeMap;

/** The bytes of a profile, in total and by the package whose source has the append. */
public final class ByteCensus {
  private final long profiled;
  private final Weights total = new Weights();
  private final SortedMap<String, Weights> packages = new TreeMap<>();

  /** {@code profiled} is all that the program allocated, by appends or not. */
  public ByteCensus(long profiled) {
    this.profiled = profiled;
  }

  public void add(String importPath, Weights file) {
    if (file.bytes() > 0) {
      total.add(file);
      packages.computeIfAbsent(importPath, path -> new Weights()).add(file);
    }
  }

  long profiled() {
    return profiled;
  }

  Weights total() {
    return total;
  }

  SortedMap<String, Weights> packages() {
    return packages;
  }
}
