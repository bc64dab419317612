package noalias.rules.hotappend;

import java.util.List;
import java.util.Objects;
import noalias.fix.proof.AllocationProof;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.Saving;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Recursion;
import noalias.query.Write;
import noalias.query.flow.Use;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.site.storage.Answer;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.Home;
import noalias.site.storage.Storage;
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
    if (declaration == null
        || !Nodes.declaresOne(declaration)
        || !writes.get(0).isEmpty()
        || !writes.stream().skip(1).allMatch(write -> keepsItsArray(hotSlice, write))
        || !local.occurrences().stream().allMatch(use -> staysHere(code, local, use))) {
      return null;
    }
    List<Saving> savings = search.rank(search.stackCapacities());
    if (savings.isEmpty() || hotSlice.body.analysed().sites().isEmpty()) {
      return null;
    }
    Storage before = hotSlice.body.analysed().declaration().storage();
    if (Recursion.isPossible(code, declaration, before.inlinable() != Answer.NO)) {
      savings.removeIf(
          each -> each.policy().to() * hotSlice.arrays().size() > AllocationProof.SMALL_FRAME);
    }
    if (savings.isEmpty()) {
      return null;
    }
    Saving saving = savings.get(0);
    Rewrite rewrite = new Rewrite(code);
    String make = rewrite.words().make(local.type(), "" + saving.policy().to(), declaration);
    if (!rewrite.comments().isPlain(declaration)) {
      return null;
    }
    rewrite.insertBefore(declaration, AdviceText.comment(saving.policy(), search));
    rewrite.replace(declaration, local.name() + " := " + make);
    Advice advice =
        Advice.of(AdviceText.action(hotSlice.name(), saving.policy()), saving.expected());
    Advice fixed =
        advice.with(
            hotSlice.fix(
                rewrite, advice.action(), after -> fixedArrays(after) > fixedArrays(before)));
    return fixed.fix() == null ? null : fixed;
  }

  /** How many slices are sure to start in an array of constant size on the stack. */
  private static long fixedArrays(Storage storage) {
    return Objects.requireNonNullElse(
            storage.slices(Storage.Setting.OWN_BODY), List.<GrownSlice>of())
        .stream()
        .flatMap(slice -> slice.starts().stream())
        .filter(start -> start.home() == Home.FIXED && start.count() > 0)
        .count();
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
