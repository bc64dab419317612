package noalias.profile.match;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import noalias.analysis.Analyzer;
import noalias.load.GoFile;
import noalias.query.DeclarationIndex;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.PackageScope;
import noalias.syntax.Spans;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** The checked files and the packages that they can import. It is for one thread at a time. */
public final class SourceIndex {
  private final Map<GoFile, Analyzer> analyzers;
  private final Map<Path, Analyzer> checked = new HashMap<>();
  private final Set<String> modules = new HashSet<>();
  private final Map<String, GoFile> byImportPath = new HashMap<>();
  private final Map<String, List<GoFile>> byFileName = new HashMap<>();
  private final Map<PackageScope, Map<String, FuncSymbol>> functions = new HashMap<>();
  private final Map<FileScope, LineNumbers> lineNumbers = new HashMap<>();
  private final IdentityHashMap<TopLevel, SourceDeclaration> bodies = new IdentityHashMap<>();

  /** Takes each checked file with its analyzer. */
  public SourceIndex(Map<GoFile, Analyzer> files) {
    this.analyzers = files;
    for (GoFile file : files.keySet()) {
      checked.put(file.path(), files.get(file));
      modules.add(file.goPackage().modulePath());
      byImportPath.putIfAbsent(file.goPackage().importPath(), file);
      String name = String.valueOf(file.path().getFileName());
      byFileName.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(file);
    }
  }

  /** The function or the variables that a declaration of some package declares. */
  public SourceDeclaration bodyOf(FileScope file, TopLevel outline) {
    SourceDeclaration body = bodies.get(outline);
    if (body == null) {
      LineNumbers numbers =
          lineNumbers.computeIfAbsent(file, scope -> new LineNumbers(scope.text()));
      body = new SourceDeclaration(file, outline, numbers, checked.get(file.text().path()));
      bodies.put(outline, body);
    }
    return body;
  }

  /** The same for code that {@link SourceDeclaration#code} gave. */
  public SourceDeclaration bodyOf(DeclarationIndex code) {
    FileScope file = code.facts().file();
    List<TopLevel> outlines = file.source().declarations();
    return bodyOf(file, outlines.get(Spans.indexAt(outlines, code.root().start())));
  }

  /** The package with that import path, if some file of it is checked. */
  @Nullable PackageScope checkedPackage(String importPath) {
    GoFile file = byImportPath.get(importPath);
    return file == null ? null : packageOf(file);
  }

  /** Whether the package is in the module of a checked file, if not checked itself. */
  boolean isInCheckedModule(String importPath) {
    for (String module : modules) {
      if (!module.isEmpty() && (importPath + "/").startsWith(module + "/")) {
        return true;
      }
    }
    return false;
  }

  PackageScope packageOf(GoFile file) {
    return Objects.requireNonNull(analyzers.get(file)).scopeOf(file).owner();
  }

  List<GoFile> checkedFilesNamed(String name) {
    return byFileName.getOrDefault(name, List.of());
  }

  /** The name is {@code F} or {@code T.M}. */
  @Nullable SourceDeclaration function(PackageScope owner, String name) {
    Map<String, FuncSymbol> byName = functions.get(owner);
    if (byName == null) {
      byName = new HashMap<>();
      for (FuncSymbol function : owner.functions()) {
        byName.put(function.nameInPackage(), function);
      }
      functions.put(owner, byName);
    }
    FuncSymbol function = byName.get(name);
    return function == null ? null : bodyOf(function.file(), function.outline());
  }
}
