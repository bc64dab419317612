package noalias.report.census;

import java.util.SortedMap;
import java.util.TreeMap;

/** The bytes of a profile, in total and by the package whose source has the append. */
public final class ByteCensus {
  private final long profiled;
  private final ProfileBytes total = new ProfileBytes();
  private final SortedMap<String, ProfileBytes> packages = new TreeMap<>();

  /** {@code profiled} is all that the program allocated, by appends or not. */
  public ByteCensus(long profiled) {
    this.profiled = profiled;
  }

  public void add(String importPath, ProfileBytes file) {
    if (file.bytes() > 0) {
      total.add(file);
      packages.computeIfAbsent(importPath, path -> new ProfileBytes()).add(file);
    }
  }

  long profiled() {
    return profiled;
  }

  ProfileBytes total() {
    return total;
  }

  SortedMap<String, ProfileBytes> packages() {
    return packages;
  }
}
