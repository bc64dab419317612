package noalias.rules;

import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.finding.RuleText;
import noalias.site.DeferSite;
import noalias.source.SourceText;

final class DeferNotOpenCoded {

  private DeferNotOpenCoded() {}

  static final Rule RULE =
      new Rule() {
        @Override
        public String id() {
          return "defer-not-open-coded";
        }

        @Override
        public RuleText text() {
          return new RuleText(
              "A defer goes through the runtime, because its function cannot open-code it.",
              """
        The compiler usually open-codes a `defer`: it puts the call at each return, where it costs
        little more than a direct call. It keeps a record on the stack and calls the runtime instead
        if the function has a defer in a loop, more than 8 defers, more than 15 returns times
        defers, or a result that escapes to the heap.
        """,
              """
        ### Example

        ```go
        func load() (cfg Config, err error) {
        	mu.Lock()
        	defer mu.Unlock()
        	registry.last = &cfg // the result escapes
        	return
        }
        ```

        The difference is a few nanoseconds a call. In a hot function, move the defer and what it
        guards into a small function of their own. This is reported only with `--all`.

        ### Fix safety

        There is no fix.
        """);
        }
      };

  static Finding finding(SourceText text, DeferSite site) {
    return new Finding(
        RULE,
        Level.NOTE,
        text,
        site.offset(),
        site.offset() + "defer".length(),
        site.function(),
        "this defer is on the stack, not open-coded: " + DeferReasons.clauses(text, site),
        List.of(),
        DeferReasons.marks(site),
        Finding.NO_FIX);
  }
}
