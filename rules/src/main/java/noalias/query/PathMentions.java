package noalias.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** The places where one declaration writes out the same variable or chain of fields. */
public final class PathMentions {
  private PathMentions() {}

  /** In source order, with a variable's declaration. None for any other expression. */
  public static List<Expr> of(DeclarationIndex code, Expr path) {
    Local local = code.local(path);
    if (local != null) {
      return code.once(
          List.of(PathMentions.class, local),
          () -> {
            List<Expr> all = new ArrayList<>(List.of(local.declaration()));
            local.occurrences().forEach(occurrence -> all.add(occurrence.name()));
            return all;
          });
    } else if (path instanceof Expr.Selector field) {
      String member = field.member().name();
      return code.once(List.of(PathMentions.class, member), () -> selectors(code, member))
          .getOrDefault(code.identity(field), List.of());
    }
    return List.of();
  }

  private static Map<String, List<Expr>> selectors(DeclarationIndex code, String member) {
    Map<String, List<Expr>> byIdentity = new HashMap<>();
    for (Expr.Name name : code.names(member)) {
      if (code.parent(name) instanceof Expr.Selector field && field.end() == name.end()) {
        byIdentity.computeIfAbsent(code.identity(field), unused -> new ArrayList<>()).add(field);
      }
    }
    return byIdentity;
  }

  /** What a field gets in the literal with which its variable is declared. */
  public static @Nullable Expr valueInLiteral(DeclarationIndex code, Expr path) {
    if (!(path instanceof Expr.Selector field)) {
      return null;
    }
    Local owner = code.local(field.operand());
    Expr made = owner == null ? null : Write.valueOf(code, owner.declaration());
    Expr bare = made instanceof Expr.Unary address ? address.operand() : made;
    for (Expr element :
        bare instanceof Expr.Composite literal ? literal.elements() : List.<Expr>of()) {
      if (element instanceof Expr.KeyValue pair
          && pair.key() instanceof Expr.Name key
          && key.name().equals(field.member().name())) {
        return pair.value().unparen();
      }
    }
    return null;
  }
}
