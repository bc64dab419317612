package noalias.load;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** The pattern {@code all}. */
final class ImportClosure {
  private ImportClosure() {}

  /** The main modules' packages and tools, and all that these and the former's tests import. */
  static Set<PackageDirectory> of(
      Collection<PackageDirectory> mains, Collection<PackageDirectory> tools) {
    Set<PackageDirectory> withTests = new HashSet<>(mains);
    Set<PackageDirectory> seen = new LinkedHashSet<>(mains);
    seen.addAll(tools);
    for (Deque<PackageDirectory> queue = new ArrayDeque<>(seen); !queue.isEmpty(); ) {
      PackageDirectory directory = queue.remove();
      for (GoFile file : directory.candidates()) {
        if ((!file.isTest() || withTests.contains(directory)) && file.isInBuild()) {
          for (String importPath : file.header().imports()) {
            GoPackage imported = Loader.resolve(directory, importPath);
            if (imported != null && seen.add(imported.home())) {
              queue.add(imported.home());
            }
          }
        }
      }
    }
    return seen;
  }
}
