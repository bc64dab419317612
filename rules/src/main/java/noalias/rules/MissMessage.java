package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Related;
import noalias.fix.Fix;
import noalias.query.AppendedSlice;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.site.AppendSite;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.Site;
import noalias.site.Verdict;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Puts a missed append into words. */
public final class MissMessage {
  private static final int MOST_LINES = 8;

  private final AppendContext context;
  private final AppendSite site;

  public MissMessage(AppendContext context) {
    this.context = context;
    this.site = context.site();
  }

  /** Null unless the site is a miss whose first cause is the rule's. */
  static @Nullable MissMessage under(MissRule rule, AppendContext context) {
    Site site = context.site();
    return site.verdict() == Verdict.MISSED
            && !site.causes().isEmpty()
            && site.causes().get(0).kind() == rule.cause()
        ? new MissMessage(context)
        : null;
  }

  AppendContext context() {
    return context;
  }

  DeclarationIndex code() {
    return context.code();
  }

  AppendSite site() {
    return site;
  }

  /** The slice as the source spells it. */
  public String slice() {
    List<Expr> arguments = site.call().arguments();
    return Nodes.quote(
        context.text(), arguments.isEmpty() ? site.call() : arguments.get(0).unparen());
  }

  /** The append that speaks for a slice speaks for its loop too. */
  List<Cause> causes() {
    AppendedSlice growth = growthOfLocal();
    return growth == null || !growth.isInLoop() ? site.causes() : growth.causes();
  }

  /** The slice that this append speaks for, if it is a local or a result. */
  @Nullable AppendedSlice growthOfLocal() {
    return has(CauseKind.NOT_LOCAL) || has(CauseKind.NOT_SELF_APPEND) ? null : context.growth();
  }

  boolean has(CauseKind kind) {
    for (Cause cause : site.causes()) {
      if (cause.kind() == kind) {
        return true;
      }
    }
    return false;
  }

  /** The finding on a slice that is worth freeing. */
  Finding finding(AppendRule rule, Level level, @Nullable Fix fix) {
    String action = fix != null ? fix.title() : advice();
    String reason = reason() + ", so its outgrown arrays are not freed";
    return context.finding(
        rule,
        level,
        new Message(level == Level.NOTE ? action + " if it is hot" : action, reason),
        marks());
  }

  private String advice() {
    return has(CauseKind.SPREAD)
        ? "add up the lengths and size " + slice() + " once"
        : "give " + slice() + " a first capacity";
  }

  /** The finding on any other miss, about which there is nothing to do. */
  Finding aside(AppendRule rule) {
    Expr slice = site.call().arguments().get(0).unparen();
    boolean copies =
        slice instanceof Expr.Composite
            || (slice instanceof Expr.Call call
                && call.arguments().size() == 1
                && code().facts().isNil(call.arguments().get(0))
                && code().facts().isType(call.function()));
    Message message =
        copies
            ? new Message(
                "nothing to free", "this append makes a new slice, and outgrows none of its own")
            : statement("", reason());
    return context.finding(rule, Level.NOTE, message, marks());
  }

  Message statement(String where, String reason) {
    return new Message("outgrown arrays of " + slice() + " are not freed" + where, reason);
  }

  /** The first blocker with its line, and how many more there are. */
  String reason() {
    List<Cause> causes = causes();
    Cause main = causes.get(0);
    int more = causes.size() - 1;
    boolean elsewhere =
        main.kind().compareTo(CauseKind.POINTER_ELEMENTS) < 0
            && main.kind() != CauseKind.NOT_LOCAL
            && main.kind() != CauseKind.NOT_SELF_APPEND;
    List<String> remarks = new ArrayList<>();
    if (elsewhere) {
      remarks.add("line " + context.text().line(main.start()));
    }
    if (more > 0) {
      remarks.add(more + " more " + (more == 1 ? "blocker" : "blockers"));
    }
    return label(main) + (remarks.isEmpty() ? "" : " (" + String.join("; ", remarks) + ")");
  }

  String label(Cause cause) {
    MissRule rule = MissRule.of(cause.kind());
    return rule == null ? UnknownReasons.clause(cause) : rule.label(this, cause);
  }

  public List<Related> marks() {
    return marks(causes());
  }

  List<Related> marks(List<Cause> causes) {
    List<Related> marks = new ArrayList<>();
    for (Cause cause : causes) {
      if (MissRule.of(cause.kind()) != null) {
        marks.add(new Related(cause.start(), cause.end(), label(cause)));
      }
    }
    return marks;
  }

  /** One paragraph for each kind of blocker. */
  public List<String> explanations() {
    List<String> paragraphs = new ArrayList<>();
    for (List<Cause> alike : Phrases.group(causes(), Cause::kind).values()) {
      MissRule rule = MissRule.of(alike.get(0).kind());
      if (rule != null) {
        paragraphs.add(rule.explain(this, alike) + " (" + rule.id() + ")");
      }
    }
    return paragraphs;
  }

  /** Reads "line 7" or "lines 7 and 9". */
  String lines(List<Cause> group) {
    List<String> lines = new ArrayList<>();
    for (Cause cause : group) {
      String line = Integer.toString(context.text().line(cause.start()));
      if (lines.isEmpty() || !Nodes.last(lines).equals(line)) {
        lines.add(line);
      }
    }
    return (lines.size() == 1 ? "line " : "lines ") + Phrases.list(lines, MOST_LINES, " more");
  }
}
