package noalias.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import noalias.finding.Finding;
import noalias.finding.HotLine;
import noalias.finding.ProfileRule;
import noalias.finding.RuleText;
import noalias.profile.match.Hotspots;
import noalias.rules.knownsize.KnownSizeFindings;

/** A library allocates step by step, or twice, for something whose size the code knows. */
final class KnownSize implements ProfileRule {
  @Override
  public String id() {
    return "known-size";
  }

  @Override
  public RuleText text() {
    return new RuleText(
        "A heap profile shows that a library grows or copies something whose size the code knows.",
        """
        `io.ReadAll`, builders and maps start small and grow, and `string(b)` copies. Where a heap
        profile shows that this is costly and the code knows the final size, one allocation is enough.
        The rule needs a profile, given with `--profile` or recorded by `noalias measure`.
        """,
        """
        ### Example

        ```go
        var b strings.Builder
        b.WriteString(scheme)
        b.WriteString("://")
        b.WriteString(host)
        ```

        Use instead:

        ```go
        var b strings.Builder
        b.Grow(len(scheme) + len(host) + 3)
        b.WriteString(scheme)
        b.WriteString("://")
        b.WriteString(host)
        ```

        It also reports `io.ReadAll` of a file or of a reader in memory, a `[]byte` that is only built
        and turned into a string, a string that is copied to bytes and back, and a map whose number of
        entries is known.

        ### Fix safety

        The fixes do not change what the program does. All but a map's hint need `--unsafe-fixes`, because
        their gain rests on the profiled workload. `noalias measure --fix` keeps them only if they measure better.
        """);
  }

  @Override
  public List<Finding> check(Hotspots hotspots, double share, Set<Path> fixed) {
    return KnownSizeFindings.of(this, hotspots, HotLine.leastBytes(hotspots, share));
  }
}
