package noalias.rules;

import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.RuleText;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Copy;
import noalias.site.Verdict;
import org.jspecify.annotations.Nullable;

final class PointerElements implements MissRule {
  @Override
  public CauseKind cause() {
    return CauseKind.POINTER_ELEMENTS;
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "The elements hold pointers, so runtimefreegc cannot reuse the slice's old arrays.",
        """
        Go's `runtimefreegc` experiment frees a slice's old arrays only if its elements hold no
        pointers. Strings, slices, maps, channels, functions and interfaces all hold one, and so
        does any struct or array that contains them. Go's source marks this limit as temporary.
        """,
        """
        ### Example

        ```go
        var names []string
        for _, user := range users {
        	if user.Active {
        		names = append(names, user.Name)
        	}
        }
        ```

        Where the length is known, [preallocate](#preallocate) reports the slice instead. Other such
        slices are reported only with `--all`. `noalias stats` counts the appends that would be
        freed without the limit.

        ### Fix safety

        There is no fix.
        """);
  }

  /** A generic append has no cause of its own, and misses for the shapes that hold pointers. */
  @Override
  public @Nullable Finding check(AppendContext site) {
    if (!site.wantsEvery(this) || site.site().verdict() != Verdict.UNKNOWN) {
      return MissRule.super.check(site);
    }
    Copy missed = CopyVerdicts.firstMiss(site);
    return missed == null
        ? null
        : site.finding(
            this,
            Level.NOTE,
            MissMessage.noChange(CopyVerdicts.describe(missed), "for every type argument"),
            List.of());
  }

  @Override
  public String label(MissMessage miss, Cause cause) {
    return Message.code(cause.subject()) + " elements contain pointers";
  }

  @Override
  public String explain(MissMessage miss, List<Cause> causes) {
    return "The element type, "
        + Message.code(causes.get(0).subject())
        + ", contains pointers, and the compiler frees only arrays without any."
        + (Boolean.TRUE.equals(miss.site().proved())
            ? " It does prove that nothing else holds the array."
            : "");
  }
}
