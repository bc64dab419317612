package noalias.rules;

import java.util.IdentityHashMap;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Rule;
import noalias.finding.RuleText;
import noalias.inspect.Code;
import noalias.inspect.FlowGraph;
import noalias.inspect.Nodes;
import noalias.site.DeferSite;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

final class DeferInLoop {

  private final Code code;
  private final IdentityHashMap<Node, FlowGraph> graphs = new IdentityHashMap<>();

  DeferInLoop(Code code) {
    this.code = code;
  }

  static final Rule RULE =
      new Rule() {
        @Override
        public String id() {
          return "defer-in-loop";
        }

        @Override
        public RuleText text() {
          return new RuleText(
              "Defers in a loop pile up on the heap until the function returns.",
              """
        A `defer` in a loop, in the body of a `range` over a function, or after a label that a
        `goto` jumps back to, takes a record on the heap each time it runs. None of the calls is
        made before the function returns, so files and locks stay held, and the function's other
        defers are no longer open-coded.
        """,
              """
        ### Example

        ```go
        for _, name := range names {
        	f, err := os.Open(name)
        	if err != nil {
        		return err
        	}
        	defer f.Close()
        	count(f)
        }
        ```

        Give each iteration a function of its own:

        ```go
        for _, name := range names {
        	if err := countFile(name); err != nil { // opens, defers Close, counts
        		return err
        	}
        }
        ```

        If everything must stay open until the end, keep the clean-ups in a preallocated slice and
        run them last-in first-out from one defer:

        ```go
        files := make([]*os.File, 0, len(names))
        defer func() {
        	for _, f := range slices.Backward(files) {
        		f.Close()
        	}
        }()
        ```

        A defer that can run only once, as when a `return` or `break` always follows it, is a note
        that only `--all` shows.

        ### Fix safety

        There is no fix: the first form changes when the calls are made, and the second what happens
        if one of them panics.
        """);
        }
      };

  @Nullable Finding check(DeferSite site, boolean all) {
    Stmt.Block body = Nodes.functionBody(code.function(site.statement()));
    boolean repeats =
        body != null
            && graphs
                .computeIfAbsent(body, unused -> new FlowGraph(code, body))
                .canRepeat(site.statement());
    if (!repeats && !all) {
      return null;
    }
    String reasons = DeferReasons.clauses(code.text(), site);
    return new Finding(
        RULE,
        repeats ? Level.WARNING : Level.NOTE,
        code.text(),
        site.offset(),
        site.offset() + "defer".length(),
        site.function(),
        repeats
            ? "deferred calls pile up on the heap until the function returns: "
                + reasons
                + "; use a function per iteration, or a preallocated slice of clean-ups run last-in"
                + " first-out"
            : "this defer runs at most once but is on the heap: "
                + reasons
                + "; defer after the loop instead",
        List.of(),
        DeferReasons.marks(site),
        Finding.NO_FIX);
  }
}
