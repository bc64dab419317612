package noalias.fix.preallocate;

import java.util.List;
import noalias.fix.Fix;
import noalias.fix.rewrite.Prover;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.query.DeclarationIndex;
import noalias.query.FilledMap;
import noalias.query.Nodes;
import noalias.query.OtherBuilds;
import noalias.query.Purity;
import noalias.query.length.CountText;
import noalias.query.length.MapSize;
import noalias.resolve.Builtin;
import noalias.site.DeclarationSites;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** Gives a map its size hint, which no program can observe. */
public final class MapHint {
  private MapHint() {}

  /** Where the map is made if the count is known there, and otherwise right above its loop. */
  public static @Nullable Fix fix(FilledMap filled, MapSize size) {
    DeclarationIndex code = filled.code();
    Rewrite rewrite = new Rewrite(code);
    if (!Prover.mayRewrite(code) || !rewrite.comments().isPlain(filled.made())) {
      return null;
    }
    rewrite.risk(size.doubt());
    if (filled.stores().stream()
        .anyMatch(
            store ->
                store instanceof Expr.Index entry
                    && OtherBuilds.mayChangeType(code, entry.indices().get(0)))) {
      rewrite.risk("its keys may have another type in another build");
    }
    Stmt statement = filled.statement();
    boolean stays = CountPlace.isKnownAt(code, size, statement, false);
    if (!stays && !canMove(filled, size, rewrite)) {
      stays = true;
      rewrite.risk("the size would be read before line " + code.text().line(size.home().start()));
      if (!CountPlace.isInScopeAt(code, size, statement)) {
        return null;
      }
    }
    Stmt place = stays ? statement : size.home();
    CapacityStatement room = new CapacityStatement(code, rewrite, size, place);
    String hint = room.prepare() ? room.untested(false) : null;
    if (hint == null) {
      return null;
    }
    String make = rewrite.words().builtin(Builtin.MAKE, place);
    rewrite.replace(filled.made(), make + "(" + code.source(filled.type()) + ", " + hint + ")");
    if (!stays) {
      CountPlace.move(rewrite, statement, code.source(filled.map()), place);
    }
    rewrite.describe(
        size.sum() != null
            ? "give the map the sum of the lengths as its size hint"
            : "give the map the size hint `" + CountText.describe(code, size.count()) + "`");
    UnprovedFix draft = rewrite.finish();
    DeclarationSites after = draft == null ? null : draft.analyse(code);
    return draft == null || after == null ? null : Prover.prove(code, draft, after, List.of());
  }

  private static boolean canMove(FilledMap filled, MapSize size, Rewrite rewrite) {
    DeclarationIndex code = filled.code();
    Stmt statement = filled.statement();
    Stmt home = size.home();
    Local variable = code.local(filled.map());
    return variable != null
        && variable.declaration().start() >= statement.start()
        && Nodes.declaresOne(statement)
        && CountPlace.mayMove(code, rewrite, statement, variable.name(), home)
        && variable.occurrencesBetween(statement.end(), home.start()).isEmpty()
        && Nodes.own(Expr.Name.class, statement).stream()
            .allMatch(name -> Purity.meansTheSameAt(code, name, home.start()));
  }
}
