package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import noalias.finding.AppendContext;
import noalias.finding.AppendRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Peer;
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

  /** Few readers have heard of it, and their Go does not have it. */
  public static final String EXPERIMENT = "Go's runtimefreegc experiment";

  public static final String NO_CHANGE = "no change is needed";

  private static final String IF_HOT = " if this code is hot";

  private final AppendContext context;
  private final AppendSite site;

  public MissMessage(AppendContext context) {
    this.context = context;
    this.site = context.site();
  }

  /** Null unless the site is a miss whose first cause is the rule's, and the rule may report it. */
  static @Nullable MissMessage under(MissRule rule, AppendContext context) {
    Site site = context.site();
    return (context.wantsEvery(rule) || MissFilter.mayMatter(rule, context.growth()))
            && site.verdict() == Verdict.MISSED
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

  /** The slice as the source spells it, in backticks. */
  public String slice() {
    List<Expr> arguments = site.call().arguments();
    return Message.code(
        Nodes.quote(
            context.text(), arguments.isEmpty() ? site.call() : arguments.get(0).unparen()));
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
    return site.causes().stream().anyMatch(cause -> cause.kind() == kind);
  }

  /** The finding on a slice that is worth freeing. */
  Finding finding(AppendRule rule, Level level, @Nullable Fix fix) {
    if (fix != null) {
      Message message = forFreeing(level == Level.NOTE ? fix.title() + IF_HOT : fix.title());
      return context.finding(rule, level, message, marks());
    }
    String grows = "growing it allocates; the runtimefreegc experiment cannot help, as ";
    Message message =
        new Message(guessASize(), grows + reason(), grows + label(), SizeAdvice.GROWS);
    return context.finding(rule, level, message, marks()).withPeer(Peer.PREALLOC);
  }

  /** Advice that gains nothing on a toolchain that does not free. */
  Message forFreeing(String action) {
    String blocked = "this helps only " + EXPERIMENT + ", which cannot reuse old arrays when ";
    return new Message(
        action,
        blocked + reason(),
        blocked + label(),
        "this lets " + EXPERIMENT + " reuse old arrays");
  }

  /** What helps on any toolchain where nothing can be freed. */
  String guessASize() {
    return "preallocate " + slice() + " to a likely size if this loop is hot";
  }

  /** The finding on any other miss, about which there is nothing to do. */
  Finding aside(AppendRule rule) {
    return context.finding(rule, Level.NOTE, noChange(), marks());
  }

  public Message noChange() {
    Expr slice = site.call().arguments().get(0).unparen();
    boolean copies =
        slice instanceof Expr.Composite
            || (slice instanceof Expr.Call call
                && call.arguments().size() == 1
                && code().facts().isNil(call.arguments().get(0))
                && code().facts().isType(call.function()));
    return copies
        ? new Message(NO_CHANGE, "this append makes a new slice, so there is no old array to reuse")
        : noChange("when " + reason(), "when " + label(), "here");
  }

  /** Takes where the experiment fails, in ever fewer words. */
  static Message noChange(String... where) {
    String sooner = "the GC reclaims any old arrays; " + EXPERIMENT + " can do it sooner, but not ";
    return new Message(NO_CHANGE, Stream.of(where).map(each -> sooner + each).toList());
  }

  /** The first blocker, with its line unless it is about the slice itself. */
  String reason() {
    Cause main = causes().get(0);
    return switch (main.kind()) {
      case ALIASED, INLINED_CALL, CLOSURE, LABEL -> label() + " on " + lines(List.of(main));
      default -> label();
    };
  }

  private String label() {
    return label(causes().get(0));
  }

  String label(Cause cause) {
    MissRule rule = MissRule.of(cause.kind());
    return rule == null ? UnknownReasons.clause(cause) : rule.label(this, cause);
  }

  List<Related> marks() {
    return marks(causes());
  }

  public List<Related> marks(List<Cause> causes) {
    return causes.stream()
        .filter(cause -> MissRule.of(cause.kind()) != null)
        .map(cause -> new Related(cause.start(), cause.end(), label(cause)))
        .toList();
  }

  /** One paragraph for each kind of blocker of this append alone. */
  public List<String> explanations() {
    List<String> paragraphs = new ArrayList<>();
    for (List<Cause> alike : Phrases.group(site.causes(), Cause::kind).values()) {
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
