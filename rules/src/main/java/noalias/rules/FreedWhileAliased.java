package noalias.rules;

import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Related;
import noalias.finding.Rule;
import noalias.finding.RuleText;
import noalias.inspect.Nodes;
import noalias.load.version.GoVersion;
import noalias.load.version.Releases;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.Verdict;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

final class FreedWhileAliased {

  private FreedWhileAliased() {}

  static final Rule RULE =
      new Rule() {
        @Override
        public String id() {
          return "freed-while-aliased";
        }

        @Override
        public boolean isAboutFreeing() {
          return true;
        }

        @Override
        public RuleText text() {
          return new RuleText(
              "The compiler frees an array that the same assignment still keeps.",
              """
        In `cur, prev = append(cur, x), cur` the compiler accepts the append before it sees the copy
        of `cur` to its right. Built with `GOEXPERIMENT=runtimefreegc`, the program then frees the
        old array while `prev` still points to it, and later allocations overwrite its elements. Go
        1.26 to 1.28 all have this bug (golang/go#80697).
        """,
              """
        ### Example

        ```go
        cur := make([]int64, n)
        cur, prev = append(cur, 7), cur
        ```

        Make the copy first, so that the compiler sees it in time:

        ```go
        cur := make([]int64, n)
        prev = cur
        cur = append(cur, 7)
        ```

        In a loop that began after the declaration the compiler does see the copy, and frees
        nothing.

        ### Fix safety

        There is no fix. No other rule offers a fix that would expose this bug.
        """);
        }
      };

  static @Nullable Finding check(SourceText text, AppendSite site, GoVersion compiler) {
    Cause copy = site.aliasedInSameAssignment();
    if (copy == null || !Releases.freesWhileAliased(compiler)) {
      return null;
    }
    String slice = Nodes.quote(text, site.call().arguments().get(0).unparen());
    return new Finding(
        RULE,
        Level.WARNING,
        text,
        site.offset(),
        site.offset() + "append".length(),
        site.function(),
        "the outgrown array of "
            + slice
            + (site.verdict() == Verdict.UNKNOWN ? " may be" : " is")
            + " freed while this assignment keeps a copy of it (line "
            + text.line(copy.start())
            + "), a compiler bug (golang/go#80697); make the copy in a statement before the append",
        List.of(copy),
        List.of(new Related(copy.start(), copy.end(), "this keeps the old array")),
        Finding.NO_FIX);
  }
}
