package noalias.fix.rewrite;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import noalias.query.DeclarationIndex;
import noalias.resolve.Builtin;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.site.facts.TypeSpelling;
import noalias.source.Needle;
import noalias.syntax.Import;
import noalias.syntax.Node;
import noalias.types.Type;

/** The names that new code in one declaration can use, and the imports that they need. */
public final class ScopeNames {
  private static final Needle RUNES = new Needle("[]rune");
  private static final Needle INT32S = new Needle("[]int32");

  private final DeclarationIndex code;
  private final Set<String> newNames = new HashSet<>();
  private final Set<String> imports = new TreeSet<>();
  private boolean impossible;

  ScopeNames(DeclarationIndex code) {
    this.code = code;
  }

  /** A name that the declaration does not use, so that it can hide nothing. */
  public String freshName(String... wanted) {
    for (int i = 0; ; i++) {
      String name = i < wanted.length ? wanted[i] : wanted[0] + (i - wanted.length + 2);
      if (code.names(name).isEmpty() && newNames.add(name)) {
        return name;
      }
    }
  }

  public boolean has(Builtin builtin, Node place) {
    boolean isNew = builtin == Builtin.MIN || builtin == Builtin.MAX || builtin == Builtin.CLEAR;
    return code.facts().meaningAt(builtin.spelling(), place.start()) == builtin
        && (!isNew || hasMaxAndSlices())
        && !isTakenElsewhere(builtin.spelling());
  }

  /** Tests, and files for other platforms, often have a {@code max} from before the builtin. */
  private boolean isTakenElsewhere(String name) {
    return code.once(
        List.of(ScopeNames.class, name),
        () -> code.facts().file().owner().declaresInOtherBuilds(name));
  }

  public boolean hasMaxAndSlices() {
    return code.facts().file().languageVersion().hasMaxAndSlices();
  }

  /** The builtin's name. There is no draft if it means something else at that place. */
  public String builtin(Builtin builtin, Node place) {
    impossible |= !has(builtin, place);
    return builtin.spelling();
  }

  /** The same for {@code true} or {@code false}. */
  public String truth(boolean value, Node place) {
    String name = Boolean.toString(value);
    Symbol symbol = code.facts().meaningAt(name, place.start());
    impossible |= !symbol.packagePath().isEmpty() || code.facts().declarationOf(symbol) != null;
    return name;
  }

  /** The same for a type. */
  public String type(Type type, Node place) {
    String spelling = TypeSpelling.of(type, code.facts(), place.start());
    impossible |= spelling == null;
    return spelling == null ? "" : spelling;
  }

  /** {@code make([]T, 0, capacity)} */
  public String make(Type slice, String capacity, Node place) {
    String type = type(slice, place);
    // The two are one type, so only the file can tell which is meant.
    boolean runes =
        type.equals("[]int32") && RUNES.occursIn(code.text()) && !INT32S.occursIn(code.text());
    return builtin(Builtin.MAKE, place)
        + "("
        + (runes ? "[]rune" : type)
        + ", 0, "
        + capacity
        + ")";
  }

  /** The name of a package of the standard library, which is imported if need be. */
  public String standardPackage(String path, Node place) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    boolean imported = false;
    for (Import spec : code.facts().file().source().imports()) {
      if (spec.path().equals(path) && !"_".equals(spec.name())) {
        name = spec.name() != null ? spec.name() : name;
        imported = true;
      }
    }

    impossible |=
        imported
            ? !(code.facts().meaningAt(name, place.start()) instanceof Symbol.Imported meaning
                && meaning.packagePath().equals(path))
            : !code.facts().isFree(name, place.start())
                || isTakenElsewhere(name)
                || mayBeImportedBy(path);
    if (!imported) {
      imports.add(path);
    }
    return name;
  }

  /** Whether a name was asked for that is not to be had. */
  boolean fellShort() {
    return impossible;
  }

  Set<String> newNames() {
    return newNames;
  }

  Set<String> imports() {
    return imports;
  }

  /** The standard library's lowest packages cannot import those that are built on them. */
  private boolean mayBeImportedBy(String path) {
    PackageScope own = code.facts().file().owner();
    return own.isStandard()
        && (own.path().equals(path)
            || own.path().matches("cmp|iter|math/bits|runtime|internal/.*"));
  }
}
