package noalias.rules.hotappend;

import java.util.List;
import noalias.fix.Fix;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.Saving;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.query.flow.Use;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** A constant {@code make} for a slice that never leaves its function, which costs no heap. */
final class StackArray {
  private StackArray() {}

  /** Null unless the slice is declared empty, alone, and only its elements are ever looked at. */
  static @Nullable Advice advise(HotSlice hotSlice, PolicySearch search) {
    Local local = hotSlice.local();
    DeclarationIndex code = hotSlice.code();
    if (local == null || local.isResult() || local.isCaptured() || !hotSlice.hasOneShape()) {
      return null;
    }
    List<Write> writes = hotSlice.given.writes();
    Stmt declaration = writes.get(0).statement();
    List<Saving> savings = search.rank(search.stackCapacities());
    if (declaration == null
        || savings.isEmpty()
        || !Nodes.declaresOne(declaration)
        || !writes.get(0).isEmpty()
        || !writes.stream().skip(1).allMatch(write -> keepsItsArray(hotSlice, write))
        || !local.occurrences().stream().allMatch(use -> staysHere(code, local, use))) {
      return null;
    }
    Saving saving = savings.get(0);
    Rewrite rewrite = new Rewrite(code);
    String make = rewrite.words().make(local.type(), "" + saving.policy().to(), declaration);
    if (!rewrite.attachedComments().isPlain(declaration)) {
      return null;
    }
    rewrite.insertBefore(declaration, AdviceText.comment(saving.policy(), search));
    rewrite.replace(declaration, local.name() + " := " + make);
    Advice advice =
        Advice.of(AdviceText.action(hotSlice.name(), saving.policy()), saving.expected());
    Fix fix = ProfileFix.of(hotSlice, rewrite, advice.action());
    return fix == null ? null : advice.withFix(fix);
  }

  private static boolean keepsItsArray(HotSlice hotSlice, Write write) {
    return write.value() != null
        && !write.cutsRoom()
        && hotSlice.slice.holder().holds(write.code(), write.value());
  }

  /** Even a callee that only reads its argument may make that escape. */
  private static boolean staysHere(DeclarationIndex code, Local local, Occurrence mention) {
    Use use = Use.of(code, mention.name());
    Expr value = use.role() == Role.APPENDED_TO ? use.call() : use.value();
    Expr target = value == null ? null : Write.targetOf(code, value);
    return use.role().showsOnlyElements() || (target != null && local.equals(code.local(target)));
  }
}
