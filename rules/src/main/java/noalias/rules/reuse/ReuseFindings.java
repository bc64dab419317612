package noalias.rules.reuse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noalias.finding.Finding;
import noalias.finding.HotLine;
import noalias.finding.Message;
import noalias.finding.Rule;
import noalias.fix.Fix;
import noalias.fix.rewrite.Rewrite;
import noalias.load.header.NamingRules;
import noalias.profile.match.AllocationKind;
import noalias.profile.match.Hotspots;
import noalias.profile.match.LibraryBuffer;
import noalias.profile.match.LineAllocation;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.Units;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.WorkspaceCode;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.query.flow.StructShape;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Stmt;
import noalias.types.MemberLookup;
import noalias.types.Named;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.Unresolved;

/** Turns what a profile shows of variables and fields into the findings of {@code hot-reuse}. */
public final class ReuseFindings {
  /** Advice without a fix takes a reader's time, so it needs this many times the least share. */
  private static final int FOR_A_NOTE = 10;

  private static final int FOR_A_POOL = 50;
  private static final int LEAST_POOLED = 10;
  private static final long LEAST_POOLED_OBJECT = 1024;

  private final Rule rule;
  private final Hotspots hotspots;
  private final long least;
  private final boolean forTrials;
  private final List<Finding> findings = new ArrayList<>();

  /** With {@code forTrials}, also what only a benchmark can show to be worth its lines. */
  public ReuseFindings(Rule rule, Hotspots hotspots, double share, boolean forTrials) {
    this.rule = rule;
    this.hotspots = hotspots;
    this.least = HotLine.leastBytes(hotspots, share);
    this.forTrials = forTrials;
  }

  /** The {@code fixed} files are newer than the profile. */
  public List<Finding> all(Set<Path> fixed) {
    for (HotHolder hot : HotHolder.of(hotspots.lines(), least)) {
      if (hot.holder() instanceof SliceHolder.Variable variable) {
        variable(hot, variable.local(), fixed.contains(hot.declaration().text().path()));
      } else if (hot.holder() instanceof SliceHolder.StructField field
          && field.type().definition().underlying() instanceof Struct struct) {
        field(hot, field, struct);
      }
    }
    hotspots.lines().atLeast(least * FOR_A_POOL).forEach(this::largeObject);
    return findings;
  }

  private void variable(HotHolder hot, Local local, boolean justFixed) {
    DeclarationIndex code = hot.declaration().code();
    Stmt statement = Write.of(code, local.declaration()).statement();
    if (statement == null || !Nodes.declaresOne(statement)) {
      return;
    }
    HotLine line = line(hot.declaration(), local.declaration(), hot.samples());
    String name = Message.code(local.name());
    if (code.loop(statement) == null || Repetition.endsItsLoop(code, statement)) {
      // A fix may have moved it out of a loop since the profile was made.
      if (!justFixed) {
        pooled(line, local, name);
      }
    } else if (!SizeLimit.isUsuallyPassed(code.facts(), local.type(), hot.samples())
        && !(justFixed && isNewlySized(line, local))
        && (forTrials || Repetition.isLikely(code, statement))) {
      String action = "declare " + name + " above the loop and empty it in each iteration";
      LoopReuse reuse = new LoopReuse(line, local, statement, new WorkspaceCode(code));
      report(line, action, "reuse " + name + " across iterations", reuse::rewrite);
    }
  }

  /** Another fix has written the make, for a slice that the older profile shows growing. */
  private boolean isNewlySized(HotLine line, Local local) {
    DeclarationIndex code = line.declaration().code();
    Expr value = Write.valueOf(code, local.declaration());
    FreshValue fresh = value == null ? null : FreshValue.of(code, value);
    return fresh != null
        && fresh.room() != null
        && hotspots.lines().at(line.declaration(), line.node()).stream()
                .mapToLong(LineAllocation::bytes)
                .sum()
            < line.bytes() / 2;
  }

  private void field(HotHolder hot, SliceHolder.StructField field, Struct struct) {
    FieldReuse reuse = new FieldReuse(field, struct, hot.declaration().code());
    ResetCounts counts =
        new ResetCounts(
            hotspots, hot, StructShape.of(struct), hot.declaration().facts().sizeOf(struct));
    for (Write reset : reuse.resets()) {
      Facts facts = reset.code().facts();
      SourceDeclaration declaration = hotspots.sourceIndex().bodyOf(reset.code());
      String name = Message.code(reset.code().quote(reset.target()));
      if (declaration.isChecked()
          && !SizeLimit.isUsuallyPassed(facts, facts.typeOf(reset.target()), hot.samples())
          && !NamingRules.isTest(declaration.text().path().toString())
          && counts.mayRepeat(reset, declaration)
          && Repetition.isPossible(reset.code(), reset.target())) {
        report(
            line(declaration, reset.target(), hot.samples()),
            "empty " + name + " here instead of replacing it",
            "reuse the memory of " + name,
            () -> reuse.rewrite(reset, hot.samples()));
      }
    }
  }

  private interface Proof {
    Rewrite rewrite() throws Obstacle;
  }

  private void report(HotLine line, String action, String title, Proof proof) {
    String cost = "making it anew each time allocates " + line.cost();
    try {
      Fix fix = line.fix(proof.rewrite(), title);
      if (fix != null || line.bytes() >= least * FOR_A_NOTE) {
        findings.add(line.finding(rule, new Message(action, cost), fix));
      }
    } catch (Obstacle obstacle) {
      if (!obstacle.isCertain() && line.bytes() >= least * FOR_A_NOTE) {
        String doubt = "there is no fix, as " + obstacle.clause(line.declaration().text());
        String reason = "making it anew allocates " + Units.bytes(line.bytes()) + "; " + doubt;
        findings.add(
            line.finding(rule, new Message(title + " if that is safe", reason, doubt), null));
      }
    }
  }

  /** A variable that dies with its call has no owner that could keep it. */
  private void pooled(HotLine line, Local local, String name) {
    DeclarationIndex code = line.declaration().code();
    Expr value = Write.valueOf(code, local.declaration());
    FreshValue fresh = value == null ? null : FreshValue.of(code, value);
    boolean isBuffer = LibraryBuffer.BUFFER.isTypeOf(local.type());
    if (line.bytes() < least * FOR_A_POOL
        || line.objects() < LEAST_POOLED
        || (fresh == null && !isBuffer)) {
      return;
    }
    try {
      if (isBuffer) {
        new BufferOwner(new WorkspaceCode(code)).variable(code, local);
      } else {
        new Owner(new WorkspaceCode(code)).variable(code, local);
      }
      String reason =
          "nothing keeps it after the call, and making it anew allocates " + line.cost();
      findings.add(
          line.finding(rule, new Message("take " + name + " from a `sync.Pool`", reason), null));
    } catch (Obstacle kept) {
      // A pool would be as wrong as any other reuse.
    }
  }

  private void largeObject(LineAllocation made) {
    HotLine line = line(made.declaration(), made.node(), made.samples());
    Type type =
        made.node() instanceof Expr value
            ? made.declaration().facts().typeOf(value)
            : Unresolved.INVALID;
    if (made.kind() == AllocationKind.OBJECT
        && made.callee() == null
        && made.objects() >= LEAST_POOLED
        && !line.stayAlive()
        && MemberLookup.pointee(type) instanceof Named named
        && made.declaration().facts().sizeOf(named) >= LEAST_POOLED_OBJECT) {
      String action =
          "take each `" + named.declaration().name() + "` from a `sync.Pool`, if nothing keeps it";
      String each = Units.bytes(made.declaration().facts().sizeOf(named));
      findings.add(
          line.finding(
              rule,
              new Message(action, "at " + each + " each they add up to " + line.cost()),
              null));
    }
  }

  private HotLine line(SourceDeclaration declaration, Node node, List<Sample> samples) {
    return new HotLine(declaration, node, samples, hotspots, least);
  }
}
