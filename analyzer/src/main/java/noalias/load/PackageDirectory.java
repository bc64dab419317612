package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import noalias.load.disk.Disk;
import noalias.load.header.FileHeader;
import noalias.load.header.NamingRules;
import noalias.load.module.GoModule;
import noalias.load.pattern.Coverage;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** A directory of Go files: one package and its external tests, or more in a broken tree. */
final class PackageDirectory implements Coverage.Visited {
  private static final int MOST_BYTES_KEPT = 32 << 10;

  private final Path path;
  private final String importPath;
  private final GoModule module;
  private final Importer importer;
  private final SourceStore sources;
  private final DirectoryReads reads;
  private final Map<String, GoPackage> packages = new HashMap<>();
  private final Map<Path, GoFile> byPath = new TreeMap<>();
  private final Map<Path, AnyBuildFile> searchable = new HashMap<>();
  private @Nullable List<GoFile> candidates;
  private @Nullable List<AnyBuildFile> ofAnyBuild;
  private @Nullable List<AnyBuildFile> leftOut;
  private @Nullable Set<String> importPaths;
  private @Nullable String mainName;
  private @Nullable IOException listingFailure;
  private boolean hasGoFiles;
  private volatile boolean withTests;
  private volatile boolean selected;
  private final AtomicLong bytesRead = new AtomicLong();

  PackageDirectory(Path path, GoModule module, Importer importer, SourceStore sources) {
    this.path = path;
    this.importPath = module.importPathOf(path);
    this.module = module;
    this.importer = importer;
    this.sources = sources;
    this.reads = sources.readsOf(path);
  }

  @Override
  public Path path() {
    return path;
  }

  @Override
  public String importPath() {
    return importPath;
  }

  @Override
  public boolean isImportable() {
    GoPackage imported = importedPackage();
    return imported != null && !imported.name().equals("main");
  }

  GoModule module() {
    return module;
  }

  Importer importer() {
    return importer;
  }

  SourceStore sources() {
    return sources;
  }

  /** Says that its files are about to be selected. */
  void expectSelection() {
    selected = true;
  }

  /** Generated clients run to megabytes a package, of which an importer needs a few files. */
  boolean keeps(SourceText text) {
    return !isDependency() || bytesRead.addAndGet(text.bytes().length) <= MOST_BYTES_KEPT;
  }

  boolean isDependency() {
    return !selected && !importer.develops(module);
  }

  void includeTests() {
    withTests = true;
  }

  /** Takes the entries that a walk has already listed. */
  synchronized void offerListing(List<Path> entries) {
    if (candidates == null) {
      sources.announceListing(path, module);
      candidates = candidatesAmong(entries);
    }
  }

  /** The files whose names suit the build, tests among them, sorted by name. */
  synchronized List<GoFile> candidates() {
    if (candidates == null) {
      sources.announceListing(path, module);
      List<Path> entries = List.of();
      try {
        entries = sources.list(path).files();
      } catch (IOException e) {
        listingFailure = e;
      }
      candidates = candidatesAmong(entries);
    }
    return candidates;
  }

  synchronized @Nullable GoFile candidate(Path file) {
    return candidates().isEmpty() ? null : byPath.get(file);
  }

  /** Whether it has any Go file, in this build or not. */
  synchronized boolean hasGoFiles() {
    return !candidates().isEmpty() || hasGoFiles;
  }

  synchronized @Nullable IOException listingFailure() {
    return hasGoFiles() ? null : listingFailure;
  }

  List<GoFile> filesInBuild() {
    return candidates().stream().filter(file -> builds(file)).toList();
  }

  boolean builds(GoFile file) {
    return (withTests || !file.isTest()) && file.isInBuild();
  }

  /** What its files import, tests aside. Nothing else of them is kept. */
  synchronized Set<String> importPaths() {
    if (importPaths == null) {
      importPaths = new HashSet<>();
      for (GoFile file : candidates()) {
        FileHeader header = file.isTest() ? null : file.headerAlone();
        if (header != null && file.isInBuild(header)) {
          importPaths.addAll(header.imports());
        }
      }
    }
    return importPaths;
  }

  /** All of its Go files, sorted by name. */
  synchronized List<AnyBuildFile> filesOfAnyBuild() {
    if (ofAnyBuild == null) {
      ofAnyBuild = goFiles().map(this::anyBuildFile).toList();
    }
    return ofAnyBuild;
  }

  private synchronized List<AnyBuildFile> filesLeftOut() {
    if (leftOut == null) {
      Set<Path> built = filesInBuild().stream().map(GoFile::path).collect(Collectors.toSet());
      leftOut = goFiles().filter(file -> !built.contains(file)).map(this::anyBuildFile).toList();
    }
    return leftOut;
  }

  private Stream<Path> goFiles() {
    sources.announceListing(path, module);
    return sources.withOverlays(path, sources.listIfAny(path).files()).stream()
        .filter(entry -> NamingRules.isGoFile(Disk.name(entry)))
        .sorted();
  }

  private synchronized AnyBuildFile anyBuildFile(Path file) {
    return searchable.computeIfAbsent(file, unused -> new AnyBuildFile(file, this));
  }

  /** Those of any build that may hold the word. */
  List<AnyBuildFile> filesSpelling(String word) {
    reads.searchedFor(word);
    return spelling(word, filesOfAnyBuild());
  }

  /** The same for one who reads only the declarations of that name. */
  List<AnyBuildFile> filesDeclaring(String name) {
    reads.lookedUp(name);
    return spelling(name, filesOfAnyBuild());
  }

  /** The same among those that this build leaves out. */
  List<AnyBuildFile> leftOutDeclaring(String name) {
    reads.lookedUp(name);
    return spelling(name, filesLeftOut());
  }

  /** Like {@link #filesSpelling}, without reading tests and the files of other platforms. */
  List<AnyBuildFile> candidatesSpelling(String word) {
    reads.searchedFor(word);
    List<AnyBuildFile> files = new ArrayList<>();
    for (GoFile file : candidates()) {
      if (!file.isTest()) {
        files.add(anyBuildFile(file.path()));
      }
    }
    return spelling(word, files);
  }

  private static List<AnyBuildFile> spelling(String word, List<AnyBuildFile> files) {
    int hash = WordFilter.hash(word);
    boolean capital = WordFilter.mayBeCapital(word.charAt(0));
    List<AnyBuildFile> found = new ArrayList<>(0);
    for (AnyBuildFile file : files) {
      if (file.maySpell(hash, capital)) {
        found.add(file);
      }
    }
    return found;
  }

  DirectoryReads reads() {
    return reads;
  }

  /** What an import of the directory means; null if the build excludes every file. */
  synchronized @Nullable GoPackage importedPackage() {
    return mainName().isEmpty() ? null : packageNamed(mainName());
  }

  /** A file whose package clause is broken, and gives no name, joins the directory's package. */
  synchronized GoPackage packageNamed(String clause) {
    String name = clause.isEmpty() ? mainName() : clause;
    GoPackage found = packages.get(name);
    if (found == null) {
      boolean external = name.endsWith("_test") && !name.equals(mainName());
      found = new GoPackage(this, name, external ? importPath + "_test" : importPath);
      packages.put(name, found);
    }
    return found;
  }

  /** The name in the first file of the build, so that the others need not be read yet. */
  private String mainName() {
    if (mainName == null) {
      String name = firstName(false);
      mainName = name.isEmpty() && withTests ? firstName(true) : name;
    }
    return mainName;
  }

  private String firstName(boolean ofTests) {
    for (GoFile file : candidates()) {
      if (file.isTest() == ofTests && file.isInBuild()) {
        String name = file.header().packageName();
        if (!name.isEmpty() && !(ofTests && name.endsWith("_test"))) {
          return name;
        }
      }
    }
    return "";
  }

  private List<GoFile> candidatesAmong(List<Path> entries) {
    for (Path entry : sources.withOverlays(path, entries)) {
      String name = Disk.name(entry);
      if (NamingRules.isGoFile(name)) {
        hasGoFiles = true;
        if (NamingRules.suitsPlatform(name, sources.context()::hasTag)) {
          byPath.put(entry, new GoFile(entry, this, NamingRules.isTest(name)));
        }
      }
    }
    return List.copyOf(byPath.values());
  }
}
