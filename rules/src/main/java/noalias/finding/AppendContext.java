package noalias.finding;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import noalias.fix.Fix;
import noalias.query.AppendedSlice;
import noalias.query.length.FinalLength;
import noalias.site.AppendSite;
import org.jspecify.annotations.Nullable;

/** One append, with all that rules may ask about it. */
public final class AppendContext extends SiteContext<AppendSite> {
  private final IdentityHashMap<Rule, Optional<Fix>> fixes = new IdentityHashMap<>(2);
  private boolean measured;
  private @Nullable FinalLength length;

  AppendContext(DeclarationContext around, AppendSite site) {
    super(around, site);
  }

  /** Whether {@code //noalias:mustfree} covers it. */
  public boolean mustFree() {
    return around.demands.covers(site().offset());
  }

  /** The slice that this append extends, if a loop grows it. */
  public @Nullable AppendedSlice slice() {
    return around.slices().of(site());
  }

  /** The same, but only at the append that speaks for the slice. */
  public @Nullable AppendedSlice growth() {
    AppendedSlice slice = slice();
    return slice != null && slice.first().offset() == site().offset() ? slice : null;
  }

  /** False if the shape of the code rules out that its slice has a known length. */
  public boolean mayBeCounted() {
    return around.slices().mayBeCounted(site());
  }

  /** The final length of the slice that this append speaks for, if that is known. */
  public @Nullable FinalLength length() {
    if (!measured) {
      measured = true;
      AppendedSlice growth = mayBeCounted() ? growth() : null;
      length = growth == null ? null : FinalLength.of(growth);
    }
    return length;
  }

  /** The rule's fix for this append, worked out once. */
  public @Nullable Fix fixOf(AppendRule rule) {
    Optional<Fix> fix = fixes.get(rule);
    if (fix == null) {
      fix = Optional.ofNullable(around.mayBeFixed() ? rule.fix(this) : null);
      fixes.put(rule, fix);
    }
    return fix.orElse(null);
  }

  /** A finding at the word {@code append}, whose fix is the rule's. */
  public Finding finding(AppendRule rule, Level level, Message message, List<Related> marks) {
    Finding finding = findingAt("append", rule, level, message, marks, () -> fixOf(rule));
    AppendedSlice slice = slice();
    return slice == null || slice.isBorrowed()
        ? finding
        : finding.withDeclaration(slice.variable().declaration().start());
  }
}
