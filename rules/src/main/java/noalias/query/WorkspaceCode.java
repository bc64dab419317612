package noalias.query;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import noalias.load.Workspace;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.Mentions;
import noalias.resolve.PackageScope;
import noalias.site.facts.Facts;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.syntax.Trees;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/**
 * The other declarations that one search reads, in the workspace and beyond it. A search may read
 * only so many; each answer is null if it is past that limit, or if some code does not parse.
 */
public final class WorkspaceCode {
  private static final int MOST_OWN_DECLARATIONS = 1000;

  private static final int MOST_FOREIGN_DECLARATIONS = 40;

  private final DeclarationIndex origin;
  private final PackageScope home;
  private final IdentityHashMap<TopLevel, DeclarationIndex> read = new IdentityHashMap<>();
  private int own;
  private int foreign;

  public WorkspaceCode(DeclarationIndex origin) {
    this.origin = origin;
    this.home = origin.facts().file().owner();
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
    if (file.text() == origin.text() && Spans.contains(outline, origin.root().start())) {
      return origin;
    } else if (!read.containsKey(outline)
        && (isOwn(file) ? own++ < MOST_OWN_DECLARATIONS : foreign++ < MOST_FOREIGN_DECLARATIONS)) {
      try {
        // One large caller may be read for thousands of fixes. Its facts are for one thread.
        Object key = List.of(outline.start(), Thread.currentThread().getId());
        read.put(outline, file.memo(key, DeclarationIndex.class, () -> index(file, outline)));
      } catch (SyntaxException | LimitException unreadable) {
        return null;
      }
    }
    return read.get(outline);
  }

  /** Types a function or a declaration of variables anew. Throws if it does not parse. */
  public static DeclarationIndex index(FileScope file, TopLevel outline) {
    if (outline.kind() != Decl.Kind.FUNC) {
      return new DeclarationIndex(Facts.of((Decl.Group) outline.parse(), file));
    }
    FuncSymbol listed = file.owner().functionAt(outline);
    return new DeclarationIndex(Facts.of(listed != null ? listed : file.unlisted(outline)));
  }

  /**
   * Every name or selector with this spelling that can mean a member of that package, whatever it
   * does mean. Only selectors are given for a field or a method.
   */
  public @Nullable List<Place> mentions(String name, PackageScope owner, Workspace.Reach reach) {
    boolean selected = reach != Workspace.Reach.IMPORTERS;
    List<Place> found = new ArrayList<>();
    for (Mentions.Mention mention : Mentions.inWorkspace(name, owner, home, reach)) {
      if (selected
          && !mention
              .file()
              .memo(
                  List.of(mention.outline().start(), name),
                  Boolean.class,
                  () -> maySelect(mention, name))) {
        continue;
      }
      DeclarationIndex code = read(mention.file(), mention.outline());
      if (code == null) {
        return null;
      }
      for (Expr.Name spelled : code.names(name)) {
        if (code.parent(spelled) instanceof Expr.Selector selector
            && selector.end() == spelled.end()) {
          found.add(new Place(code, selector));
        } else if (!selected) {
          found.add(new Place(code, spelled));
        }
      }
    }
    return found;
  }

  /** Spares typing the functions that only have a variable of that name. */
  private static boolean maySelect(Mentions.Mention mention, String name) {
    try {
      boolean[] found = {false};
      Trees.walk(
          mention.outline(),
          node -> {
            found[0] |=
                node instanceof Expr.Selector selector && selector.member().name().equals(name);
            return !found[0];
          });
      return found[0];
    } catch (SyntaxException broken) {
      return true;
    }
  }

  /** The workspace's methods of a name that code in {@code from} may call through an interface. */
  @Nullable List<Place> methods(String name, PackageScope from) {
    List<Place> found = new ArrayList<>();
    for (Mentions.Mention mention : Mentions.inWorkspace(name, from, home, Workspace.Reach.ANY)) {
      if (mention.outline().receiverType() != null && mention.outline().names().contains(name)) {
        DeclarationIndex code = read(mention.file(), mention.outline());
        if (code == null) {
          return null;
        }
        found.add(new Place(code, code.root()));
      }
    }
    return found;
  }

  /** The package with that path, as some code sees it. */
  public @Nullable PackageScope packageOf(String path, DeclarationIndex code) {
    PackageScope near = code.facts().file().owner();
    return near.path().equals(path) ? near : home.path().equals(path) ? home : near.find(path);
  }
}
