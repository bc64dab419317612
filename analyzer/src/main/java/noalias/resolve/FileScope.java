package noalias.resolve;

import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import noalias.load.disk.Disk;
import noalias.load.header.FileHeader;
import noalias.load.header.NamingRules;
import noalias.load.version.GoVersion;
import noalias.source.SourceText;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import noalias.types.Member;
import org.jspecify.annotations.Nullable;

/** A file's imports, its package's names and the universe. An import is read only once named. */
public final class FileScope implements LexicalScope {
  private final PackageScope owner;
  private final SourceFile source;
  private final GoVersion languageVersion;
  private final boolean inBuild;
  private final Map<Object, SoftReference<Object>> memos = new ConcurrentHashMap<>();
  private final Map<String, Symbol> known = new ConcurrentHashMap<>();

  FileScope(PackageScope owner, SourceFile source, GoVersion languageVersion, boolean inBuild) {
    this.inBuild = inBuild;
    this.owner = owner;
    this.source = source;
    this.languageVersion = languageVersion;
  }

  public PackageScope owner() {
    return owner;
  }

  /** The scope of a source that sees this file's package, and is no part of it. */
  public FileScope beside(SourceFile other) {
    return new FileScope(owner, other, languageVersion, inBuild);
  }

  /** A function of such a source, which nothing can call. */
  public FuncSymbol unlisted(TopLevel outline) {
    return new FuncSymbol(this, outline);
  }

  /** Keeps what was worked out about this file while its scope lives, and memory allows. */
  public <T> T memo(Object key, Class<T> kind, Supplier<T> work) {
    SoftReference<Object> kept = memos.get(key);
    Object value = kept == null ? null : kept.get();
    if (value == null) {
      value = work.get();
      memos.put(key, new SoftReference<>(value));
    }
    return kind.cast(value);
  }

  /** Whether some builds leave it out, for its name or for a build constraint. */
  public boolean isConditional() {
    return memo(
        FileHeader.class,
        Boolean.class,
        () ->
            !NamingRules.suitsPlatform(Disk.name(text().path()), tag -> false)
                || new FileHeader(text().bytes(), tag -> true).isConstrained());
  }

  /** Whether another build may have another declaration in place of this file's. */
  public boolean variesByBuild(@Nullable String receiver, String name) {
    return isConditional() && owner.goPackage().declaresInOtherBuilds(receiver, name);
  }

  public SourceFile source() {
    return source;
  }

  public SourceText text() {
    return source.text();
  }

  public GoVersion languageVersion() {
    return languageVersion;
  }

  @Override
  public Symbol lookup(String name) {
    Symbol symbol = known.get(name);
    if (symbol == null) {
      symbol = find(name);
      known.put(name, symbol);
    }
    return symbol;
  }

  public static Symbol memberOf(Symbol.Imported imported, String name) {
    PackageScope members = imported.members();
    Symbol symbol = members != null ? members.lookup(name) : null;
    if (imported.packagePath().equals("unsafe")) {
      symbol = Universe.lookup("unsafe." + name);
    }
    return symbol != null ? symbol : new Symbol.Missing(imported.name() + "." + name);
  }

  private Symbol find(String name) {
    Symbol symbol = owner.lookup(name);
    symbol = symbol != null ? symbol : imported(name, true);
    symbol = symbol != null ? symbol : Universe.lookup(name);
    symbol = symbol != null ? symbol : dotImported(name);
    symbol = symbol != null ? symbol : imported(name, false);
    return symbol != null ? symbol : new Symbol.Missing(name);
  }

  /** Most packages are named after their path, so those are tried before the rest are read. */
  private @Nullable Symbol imported(String name, boolean likelyOnly) {
    Symbol unreadable = null;
    String element = "/" + name;
    for (Import spec : source.imports()) {
      if (name.equals(spec.name())) {
        return open(spec, name);
      }
      boolean likely = spec.path().equals(name) || spec.path().contains(element);
      if (spec.name() == null && likely == likelyOnly) {
        Symbol.Imported imported = open(spec, name);
        PackageScope members = imported.members();
        if (members != null && members.name().equals(name)) {
          return imported;
        }
        if (members == null && (spec.path().equals(name) || spec.path().endsWith(element))) {
          unreadable = imported;
        }
      }
    }
    return unreadable;
  }

  private @Nullable Symbol dotImported(String name) {
    for (Import spec : source.imports()) {
      if (".".equals(spec.name()) && Member.isExported(name)) {
        Symbol symbol = memberOf(open(spec, ""), name);
        if (!(symbol instanceof Symbol.Missing)) {
          return symbol;
        }
      }
    }
    return null;
  }

  private Symbol.Imported open(Import spec, String name) {
    boolean hasSource = !spec.path().equals("unsafe") && !spec.path().equals("C");
    // What only another build imports need not be on this machine, so its absence is no news.
    PackageScope members =
        !hasSource ? null : inBuild ? owner.open(spec.path()) : owner.find(spec.path());
    return new Symbol.Imported(spec.path(), name, members);
  }

  @Override
  public FileScope file() {
    return this;
  }

  @Override
  public boolean isLocal() {
    return false;
  }

  @Override
  public boolean isInGenericFunction() {
    return false;
  }

  @Override
  public Observer observer() {
    return Observer.NONE;
  }
}
