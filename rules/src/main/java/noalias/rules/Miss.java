package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Related;
import noalias.finding.Rule;
import noalias.inspect.Code;
import noalias.inspect.FinalLength;
import noalias.inspect.Growth;
import noalias.inspect.Nodes;
import noalias.inspect.Write;
import noalias.patch.Fix;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Puts a missed append into words: each blocker with its line, and then the best action. */
public final class Miss {
  /** A message is one line; the marks and the causes have the rest. */
  static final int MOST_CLAUSES = 8;

  private static final String LEAVE_IT = "leave it unless it is hot";

  private final Code code;
  private final AppendSite site;
  private final @Nullable Growth growth;
  private final List<Cause> causes;

  /** The growth is given at a slice's first missed append, which speaks for its loop too. */
  public Miss(Code code, AppendSite site, @Nullable Growth growth) {
    this.code = code;
    this.site = site;
    this.growth = growth;
    this.causes = growth == null ? site.causes() : growth.causes();
  }

  Code code() {
    return code;
  }

  AppendSite site() {
    return site;
  }

  @Nullable Growth growth() {
    return growth;
  }

  /** The slice as the source spells it. */
  public String slice() {
    List<Expr> arguments = site.call().arguments();
    return Nodes.quote(code.text(), arguments.isEmpty() ? site.call() : arguments.get(0).unparen());
  }

  Finding finding(Rule rule, Level level, @Nullable Fix fix) {
    return finding(rule, level, "", action(fix), fix);
  }

  /** The warning for an append that must be freed, where leaving it is no advice. */
  Finding demand(Rule rule, String preface, @Nullable Fix fix) {
    String action = action(fix);
    String advice = LEAVE_IT.equals(action) ? "remove what blocks it, or the directive" : action;
    return finding(rule, Level.WARNING, preface, advice, fix);
  }

  private Finding finding(
      Rule rule, Level level, String preface, @Nullable String action, @Nullable Fix fix) {
    String message = preface + "outgrown arrays of " + slice() + " are not freed: " + blockers();
    return new Finding(
        rule,
        level,
        code.text(),
        site.offset(),
        site.offset() + "append".length(),
        site.function(),
        action == null ? message : message + "; " + action,
        site.causes(),
        marks(),
        () -> fix);
  }

  public List<Related> marks() {
    List<Related> marks = new ArrayList<>();
    for (Cause cause : causes) {
      MissRule rule = MissRule.of(cause.kind());
      if (rule != null) {
        marks.add(new Related(cause.start(), cause.end(), rule.label(this, cause)));
      }
    }
    return marks;
  }

  /** One paragraph for each kind of blocker. */
  public List<String> explanations() {
    List<String> paragraphs = new ArrayList<>();
    for (List<Cause> alike : Words.group(causes, Cause::kind).values()) {
      MissRule rule = MissRule.of(alike.get(0).kind());
      if (rule != null) {
        paragraphs.add(rule.explain(this, alike) + " (" + alike.get(0).kind().id() + ")");
      }
    }
    return paragraphs;
  }

  private String blockers() {
    List<String> clauses = new ArrayList<>();
    for (List<Cause> alike : Words.group(causes, Cause::kind).values()) {
      MissRule rule = MissRule.of(alike.get(0).kind());
      if (rule != null) {
        clauses.addAll(rule.clauses(this, alike));
      }
    }
    return Words.list(clauses, MOST_CLAUSES, " more blockers");
  }

  /** Reads "line 7" or "lines 7 and 9". */
  String lines(List<Cause> group) {
    List<String> lines = new ArrayList<>();
    for (Cause cause : group) {
      String line = Integer.toString(code.text().line(cause.start()));
      if (lines.isEmpty() || !lines.get(lines.size() - 1).equals(line)) {
        lines.add(line);
      }
    }
    return (lines.size() == 1 ? "line " : "lines ") + Words.list(lines, MOST_CLAUSES, " more");
  }

  /** The best thing to do, or null if the code is best left alone. */
  public @Nullable String action(@Nullable Fix fix) {
    FinalLength length = growth == null ? null : FinalLength.of(growth);
    if (length != null && !length.fits()) {
      String preallocate = "preallocate " + length.describe();
      return fix == null || fix.title().startsWith(preallocate)
          ? preallocate
          : preallocate + ", or " + fix.title();
    } else if (fix != null) {
      return fix.title();
    } else if (length != null) {
      return "its first array is large enough, so it never grows";
    } else if (growth != null && !growth.isOwned()) {
      return growth.firstAllocation().kind() == Write.Kind.SIZED
          ? "it is already sized, so it may never grow"
          : null;
    }
    MissRule rule = MissRule.of(causes.get(0).kind());
    String advice = rule == null ? null : rule.advice(this);
    return advice == null && growth != null ? LEAVE_IT : advice;
  }

  boolean hasOneKindOfCause() {
    return causes.get(0).kind() == causes.get(causes.size() - 1).kind();
  }
}
