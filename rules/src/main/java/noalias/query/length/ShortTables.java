package noalias.query.length;

import java.util.List;
import java.util.Optional;
import noalias.query.DeclarationIndex;
import noalias.query.Place;
import noalias.query.WorkspaceCode;
import noalias.query.Write;
import noalias.resolve.Mentions;
import noalias.resolve.PackageScope;
import noalias.resolve.Symbol;
import noalias.site.facts.Local;
import noalias.site.facts.Role;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.SyntaxException;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Slices and maps that a literal gives a few entries for good. No fix rests on these lengths. */
final class ShortTables {
  private ShortTables() {}

  /** The number of entries if the factor is the length of such a table, or else null. */
  static @Nullable Long lengthOf(DeclarationIndex code, Factor factor) {
    if (factor.fixed != null || factor.kind != Factor.Kind.LENGTH) {
      return factor.fixed;
    }
    Expr table = factor.operand();
    boolean isMap = code.facts().structureOf(table) instanceof Type.MapOf;
    Local local = code.local(table);
    if (local != null) {
      boolean stays = local.occurrences().stream().allMatch(use -> keepsLength(use.role(), isMap));
      return stays ? entries(Write.valueOf(code, local.declaration())) : null;
    }
    return code.facts().symbolOf(table) instanceof Symbol.Global global
        ? code.once(
                List.of(ShortTables.class, global.packagePath(), global.name()),
                () -> Optional.ofNullable(ofGlobal(code, global, isMap)))
            .orElse(null)
        : null;
  }

  private static @Nullable Long ofGlobal(
      DeclarationIndex code, Symbol.Global table, boolean isMap) {
    WorkspaceCode workspace = new WorkspaceCode(code);
    PackageScope owner = workspace.packageOf(table.packagePath(), code);
    Long entries = owner == null ? null : entries(initializer(owner, table.name()));
    if (owner == null || entries == null) {
      return null;
    }
    List<Place> mentions = workspace.mentions(table.name(), owner).all();
    return mentions == null || mentions.stream().anyMatch(use -> mayResize(use, table, isMap))
        ? null
        : entries;
  }

  private static @Nullable Expr initializer(PackageScope owner, String name) {
    Mentions.Mention group = owner.groupOf(name);
    if (group == null || group.outline().kind() != Decl.Kind.VAR) {
      return null;
    }
    try {
      for (Decl.Spec each : ((Decl.Group) group.outline().parse()).specs()) {
        Decl.ValueSpec spec = (Decl.ValueSpec) each;
        int index = spec.names().stream().map(Expr.Name::name).toList().indexOf(name);
        if (index >= 0 && spec.values().size() == spec.names().size()) {
          return spec.values().get(index).unparen();
        }
      }
      return null;
    } catch (SyntaxException broken) {
      return null;
    }
  }

  private static boolean mayResize(Place mention, Symbol.Global table, boolean isMap) {
    DeclarationIndex code = mention.code();
    Expr name = (Expr) mention.node();
    boolean declares =
        code.parent(name) instanceof Decl.ValueSpec spec
            && name.end() <= spec.names().get(spec.names().size() - 1).end();
    return !declares
        && code.facts().symbolOf(name) instanceof Symbol.Global global
        && global.packagePath().equals(table.packagePath())
        && !keepsLength(code.facts().roleOf(name), isMap);
  }

  /** Whoever gets a map can add to it, which is not so for a slice. */
  private static boolean keepsLength(Role role, boolean isMap) {
    return isMap
        ? role == Role.RANGED || role == Role.LENGTH || role == Role.INDEXED
        : role != Role.ASSIGNED && role != Role.ADDRESSED;
  }

  private static @Nullable Long entries(@Nullable Expr value) {
    return value instanceof Expr.Composite literal && literal.elements().size() <= FinalSize.HANDFUL
        ? Long.valueOf(literal.elements().size())
        : null;
  }
}
