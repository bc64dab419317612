package noalias.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import noalias.finding.Finding;
import noalias.finding.Related;
import noalias.inspect.Code;
import noalias.inspect.Growth;
import noalias.inspect.Variable;
import noalias.patch.Fix;
import noalias.rules.Miss;
import noalias.site.AppendSite;
import noalias.site.Verdict;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

final class AppendStory {
  private static final String TOOLCHAIN =
      "Freeing needs a toolchain built with GOEXPERIMENT=runtimefreegc; noalias doctor tells whether"
          + " yours is one.";

  private AppendStory() {}

  /** The findings are those of the declaration, by offset. */
  static Story tell(Code code, AppendSite site, Map<Integer, Finding> findings) {
    Finding finding = findings.get(site.offset());
    if (site.verdict() == Verdict.MISSED) {
      return missed(code, site, findings);
    } else if (finding != null && site.aliasedInSameAssignment() != null) {
      List<String> paragraphs = List.of(Stories.sentence(finding), TOOLCHAIN);
      return new Story(
          site,
          "this append frees an array that is still in use",
          finding.related(),
          paragraphs,
          null);
    }
    return site.verdict() == Verdict.FREED ? freed(code, site) : Undecided.tell(site, "append");
  }

  private static Story freed(Code code, AppendSite site) {
    String slice = new Miss(code, site, null).slice();
    Variable variable = operand(code, site);
    List<Related> marks = new ArrayList<>();
    if (variable != null) {
      Expr.Name name = variable.declaration();
      marks.add(new Related(name.start(), name.end(), slice + " is a local variable"));
    }
    return new Story(
        site,
        "outgrown arrays of " + slice + " are freed",
        marks,
        List.of(
            "The compiler proves that nothing else holds the array, and the elements have no"
                + " pointers. So when this append outgrows an array of 16 to 32,760 bytes, it frees"
                + " it at once.",
            TOOLCHAIN,
            "To be warned when a later change undoes this, mark the append or its function with"
                + " //noalias:mustfree."),
        null);
  }

  private static Story missed(Code code, AppendSite site, Map<Integer, Finding> findings) {
    Variable variable = operand(code, site);
    Growth growth = variable == null || variable.isParameter() ? null : Growth.of(code, variable);
    // The advice and the fix are the slice's, and go with its first missed append.
    AppendSite first = growth == null ? site : growth.first();
    Finding finding = findings.get(first.offset());
    Fix fix = finding == null ? null : finding.fix();
    Miss miss = new Miss(code, site, first.offset() == site.offset() ? growth : null);
    List<String> paragraphs = new ArrayList<>(miss.explanations());
    String action = new Miss(code, first, growth).action(fix);
    paragraphs.add(
        action == null
            ? "No small change would free it, and the garbage collector still reclaims the arrays."
            : "What to do: " + action + ".");
    if (action != null && action.startsWith("preallocate")) {
      paragraphs.add("Preallocation beats freeing, and works with any toolchain.");
    } else if (fix == null && growth != null && growth.isOwned()) {
      paragraphs.add("If a profile shows it growing, make it with room for its usual length.");
    }
    return new Story(
        site,
        "outgrown arrays of " + miss.slice() + " are not freed",
        miss.marks(),
        paragraphs,
        fix);
  }

  private static @Nullable Variable operand(Code code, AppendSite site) {
    List<Expr> arguments = site.call().arguments();
    return arguments.isEmpty() ? null : code.variable(arguments.get(0));
  }
}
