package noalias.query;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import noalias.load.Workspace;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.site.facts.Facts;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.LimitException;
import noalias.types.MemberLookup;
import org.jspecify.annotations.Nullable;

/**
 * The other declarations that one search reads, in the workspace and beyond it. A search may read
 * only so many; each answer is null if it is past that limit, or if some code does not parse.
 */
public final class WorkspaceCode {
  private static final int MOST_OWN_DECLARATIONS = 1000;
  private static final int MOST_FOREIGN_DECLARATIONS = 40;
  private static final int MOST_ONCE_LOST = 40;

  private final DeclarationIndex origin;
  private final PackageScope home;
  private final IdentityHashMap<TopLevel, DeclarationIndex> read = new IdentityHashMap<>();
  private final IdentityHashMap<TopLevel, Boolean> counted = new IdentityHashMap<>();
  private int own;
  private int foreign;

  public WorkspaceCode(DeclarationIndex origin) {
    this.origin = origin;
    this.home = origin.facts().file().owner();
  }

  /** Leaves only a few more declarations to read, for a search that can prove nothing any more. */
  public void windDown() {
    own = Math.max(own, MOST_OWN_DECLARATIONS - MOST_ONCE_LOST);
  }

  public boolean isOwn(FileScope file) {
    return home.sharesWorkspaceWith(file.owner());
  }

  /** Null also if it has no body, or another one in another build. */
  public @Nullable DeclarationIndex read(FuncSymbol function) {
    boolean hasBody = function.outline().bodyStart() < function.outline().end();
    return hasBody && !function.variesByBuild() ? read(function.file(), function.outline()) : null;
  }

  /** The same for the function that a call names. */
  public @Nullable DeclarationIndex calledBy(DeclarationIndex code, Expr.Call call) {
    FuncSymbol callee = code.facts().calleeOf(call);
    return callee == null ? null : read(callee);
  }

  private @Nullable DeclarationIndex read(FileScope file, TopLevel outline) {
    return read(file, outline, () -> index(file, outline));
  }

  private @Nullable DeclarationIndex read(
      FileScope file, TopLevel outline, Supplier<DeclarationIndex> typing) {
    if (isOrigin(file, outline)) {
      return origin;
    } else if (!read.containsKey(outline) && affords(file, outline)) {
      try {
        // One large caller may be read for thousands of fixes. Its facts are for one thread.
        Object key = List.of(outline.start(), Thread.currentThread().getId());
        read.put(outline, file.memo(key, DeclarationIndex.class, typing));
      } catch (SyntaxException | LimitException unreadable) {
        return null;
      }
    }
    return read.get(outline);
  }

  private boolean isOrigin(FileScope file, TopLevel outline) {
    return file.text() == origin.text() && Spans.contains(outline, origin.root().start());
  }

  /** Each counts once, and whether or not an earlier search has left its types behind. */
  private boolean affords(FileScope file, TopLevel outline) {
    return counted.computeIfAbsent(
        outline,
        unused ->
            isOwn(file) ? own++ < MOST_OWN_DECLARATIONS : foreign++ < MOST_FOREIGN_DECLARATIONS);
  }

  /** Types a function or a declaration of variables anew. Throws if it does not parse. */
  public static DeclarationIndex index(FileScope file, TopLevel outline) {
    return new DeclarationIndex(factsOf(file, outline));
  }

  private static Facts factsOf(FileScope file, TopLevel outline) {
    if (outline.kind() != Decl.Kind.FUNC) {
      return Facts.of((Decl.Group) outline.parse(), file);
    }
    FuncSymbol listed = file.owner().functionAt(outline);
    FuncSymbol function = listed != null ? listed : file.unlisted(outline);
    Facts facts = Facts.of(function).withoutIr();
    function.declaration().releaseBody();
    return facts;
  }

  /** Every name or selector that may mean that package's function or variable of this name. */
  public PlaceSearch mentions(String name, PackageScope owner) {
    return new PlaceSearch(
        Mentions.searchWorkspace(name, owner, home, Workspace.Reach.IMPORTERS),
        mention -> {
          DeclarationIndex code = read(mention.file(), mention.outline());
          return code == null
              ? null
              : code.names(name).stream()
                  .map(
                      word ->
                          new Place(code, Objects.requireNonNullElse(selectorOf(code, word), word)))
                  .toList();
        });
  }

  /**
   * The selectors that mean a wanted field or method of this name, which {@code owner} declares.
   *
   * @param callable false if no wanted member can be called
   */
  public PlaceSearch selections(
      String name,
      PackageScope owner,
      Workspace.Reach reach,
      boolean callable,
      Predicate<MemberLookup> wanted) {
    return new PlaceSearch(
        Mentions.searchWorkspace(name, owner, home, reach),
        mention -> selectionsIn(mention, name, callable, wanted));
  }

  private @Nullable List<Place> selectionsIn(
      Mention mention, String name, boolean callable, Predicate<MemberLookup> wanted) {
    Selections selections = Selections.of(mention, name);
    if (!selections.mayHave(callable)) {
      return List.of();
    }
    FileScope file = mention.file();
    TopLevel outline = mention.outline();
    DeclarationIndex code = isOrigin(file, outline) ? origin : read.get(outline);
    if (code == null) {
      if (!affords(file, outline)) {
        return null;
      }
      List<MemberLookup> known = selections.members();
      Facts typed = known == null ? factsOf(file, outline) : null;
      List<MemberLookup> members =
          typed != null ? membersIn(typed, name) : Objects.requireNonNull(known);
      selections.learn(members);
      if (members.stream().noneMatch(wanted)) {
        return List.of();
      }
      code =
          read(
              file,
              outline,
              () -> typed != null ? new DeclarationIndex(typed) : index(file, outline));
    }
    if (code == null) {
      return null;
    }
    List<Place> found = new ArrayList<>();
    for (Expr.Name spelled : code.names(name)) {
      Expr.Selector selector = selectorOf(code, spelled);
      MemberLookup member = selector == null ? null : code.facts().memberOf(selector);
      if (selector != null && member != null && wanted.test(member)) {
        found.add(new Place(code, selector));
      }
    }
    return found;
  }

  private static List<MemberLookup> membersIn(Facts facts, String name) {
    return Nodes.all(Expr.Selector.class, facts.declaration()).stream()
        .filter(selector -> selector.member().name().equals(name))
        .map(facts::memberOf)
        .filter(Objects::nonNull)
        .toList();
  }

  private static Expr.@Nullable Selector selectorOf(DeclarationIndex code, Expr.Name member) {
    return code.parent(member) instanceof Expr.Selector selector && selector.end() == member.end()
        ? selector
        : null;
  }

  /** The workspace's methods of a name that code in {@code from} may call through an interface. */
  @Nullable List<Place> methods(String name, PackageScope from, Predicate<Decl.Func> wanted) {
    return new PlaceSearch(
            Mentions.methodsInWorkspace(name, from, home),
            mention -> {
              TopLevel outline = mention.outline();
              if (!wanted.test((Decl.Func) outline.parse())) {
                return List.of();
              }
              DeclarationIndex code = read(mention.file(), outline);
              return code == null ? null : List.of(new Place(code, code.root()));
            })
        .all();
  }

  /** The package with that path, as some code sees it. */
  public @Nullable PackageScope packageOf(String path, DeclarationIndex code) {
    PackageScope near = code.facts().file().owner();
    return near.path().equals(path) ? near : home.path().equals(path) ? home : near.find(path);
  }
}
