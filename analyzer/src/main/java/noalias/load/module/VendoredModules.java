package noalias.load.module;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.disk.Disk;
import noalias.load.disk.TextLists;
import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/** Dependencies in a vendor directory, whose modules.txt gives each one's language version. */
final class VendoredModules implements Dependencies {
  private final Path vendor;
  private final Map<String, GoVersion> languages = new HashMap<>();

  VendoredModules(Path vendor, List<String> manifest) {
    this.vendor = vendor;
    String module = "";
    for (String line : manifest) {
      // For example "# example.com/m v1.0.0", and below it "## explicit; go 1.21".
      List<String> words = line.startsWith("#") ? TextLists.split(line, " ;") : List.of();
      if (words.size() > 1 && words.get(0).equals("#")) {
        module = words.get(1);
        languages.putIfAbsent(module, GoModule.DEFAULT_LANGUAGE);
      } else if (words.contains("go") && words.indexOf("go") + 1 < words.size()) {
        GoVersion version = GoVersion.parse(words.get(words.indexOf("go") + 1));
        if (version != null) {
          languages.put(module, version.language());
        }
      }
    }
  }

  @Override
  public @Nullable GoModule module(String modulePath) {
    GoVersion language = languages.get(modulePath);
    Path root = ImportPaths.isWellFormed(modulePath) ? Disk.resolve(vendor, modulePath) : null;
    return language == null || root == null
        ? null
        : new GoModule(modulePath, root, language, List.of(), GoModule.Kind.ORDINARY);
  }

  @Override
  public Collection<String> modulePaths() {
    return languages.keySet();
  }

  @Override
  public boolean widen() {
    return false;
  }

  @Override
  public String whyMissing(String importPath) {
    return "not in the vendor directory; run \"go mod vendor\"";
  }
}
