package noalias.rules.hotappend;

import noalias.finding.Message;
import noalias.finding.ProfileFix;
import noalias.fix.Fix;
import noalias.fix.preallocate.Preallocation;
import noalias.profile.match.ArraySample;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.LineMapping;
import noalias.profile.match.SourceDeclaration;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.flow.SliceHolder;
import noalias.query.length.CountText;
import noalias.query.length.FinalLength;
import noalias.site.AppendSite;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** The capacity of a hot slice whose final length the code tells. */
final class KnownLength {
  private KnownLength() {}

  /** It has a fix only where {@code preallocate} would have a safe one. */
  static @Nullable Advice advise(HotSlice hotSlice) {
    DeclarationIndex code = hotSlice.body.analysed();
    AppendSite site = code.appendSite(hotSlice.holderSearch.place().call());
    AppendedSlice growth = site == null ? null : AppendedSlice.of(code, site);
    FinalLength length = growth == null ? null : FinalLength.of(growth);
    if (growth == null
        || length == null
        || length.doubt() != null
        || length.fits()
        || length.isTiny()
        || !isGrownHere(hotSlice)
        || (growth.isBorrowed() && isLentAgain(hotSlice))) {
      return null;
    }
    String count = Message.code(CountText.describe(code, length.count()));
    Advice advice =
        Advice.of(
            "preallocate " + hotSlice.name() + " with capacity " + count,
            hotSlice.slice.outgrown());
    Fix fix = hotSlice.body.text() == hotSlice.reader() ? Preallocation.fix(growth, length) : null;
    if (fix == null) {
      return advice.withoutFix(ProfileFix.UNWRITABLE);
    }
    return fix.risk() == null ? advice.withFix(fix) : advice.withoutFix(fix.risk());
  }

  /** Whether one function makes nearly all of the slice's arrays. */
  private static boolean isGrownHere(HotSlice hotSlice) {
    double inside =
        hotSlice.slice.arraySamples().stream()
            .filter(arrays -> arrays.growing().holderSearch().place().body() == hotSlice.body)
            .mapToDouble(ArraySample::bytes)
            .sum();
    return inside >= HotSlice.NEARLY_ALL * hotSlice.slice.bytes();
  }

  /** Whether a parameter or field comes back for more, so that one loop is not its length. */
  private static boolean isLentAgain(HotSlice hotSlice) {
    Expr owner = hotSlice.holderSearch.slice();
    while (owner instanceof Expr.Selector field
        && hotSlice.code().facts().symbolOf(field) == null) {
      owner = field.operand().unparen();
    }
    LineMapping profile = hotSlice.slice.profiles().iterator().next();
    HolderSearch lender =
        profile.holderOf(owner, hotSlice.holderSearch.place(), hotSlice.worst.sample());
    SourceDeclaration body = lender.place().body();
    return !(lender.holder() instanceof SliceHolder.Variable variable)
        || (body != hotSlice.body
            && body.repeatsAfter(variable.local().declaration().start(), lender.place().call()));
  }
}
