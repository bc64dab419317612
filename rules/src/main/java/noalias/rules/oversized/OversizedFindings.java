package noalias.rules.oversized;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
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
import noalias.profile.match.LineAllocation;
import noalias.profile.match.SourceCall;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.Units;
import noalias.query.ArraySizes;
import noalias.query.CallTargets;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.WorkspaceCode;
import noalias.query.Write;
import noalias.site.storage.Answer;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Pointers;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Turns the constant makes in a profile into the findings of {@code oversized-make}. A profile does
 * not show how full an array gets, so most of their fixes are only for benchmarks to try.
 */
public final class OversizedFindings {
  private static final int LEAST_ARRAY_BYTES = 64;

  /** Without a benchmark, only a large array with this many times the least share is mentioned. */
  private static final int FOR_A_NOTE = 10;

  private static final int LEAST_NOTED_BYTES = 512;

  private final Rule rule;
  private final Hotspots hotspots;
  private final long least;
  private final boolean forTrials;

  public OversizedFindings(Rule rule, Hotspots hotspots, double share, boolean forTrials) {
    this.rule = rule;
    this.hotspots = hotspots;
    this.least = HotLine.leastBytes(hotspots, share);
    this.forTrials = forTrials;
  }

  public List<Finding> all() {
    List<@Nullable Finding> findings = new ArrayList<>();
    for (LineAllocation line : hotspots.lines().atLeast(least)) {
      SourceDeclaration declaration = line.declaration();
      for (Expr.Call make : line.callee() == null ? makesOn(line) : List.<Expr.Call>of()) {
        Type type = declaration.facts().structureOf(make);
        long size =
            Objects.requireNonNull(declaration.facts().integerOf(Nodes.last(make.arguments())))
                .longValue();
        if (type instanceof Type.Slice made) {
          findings.add(slice(line, make, made.element(), size));
        } else if (type instanceof Type.MapOf && size > FreshValue.SMALL_MAP && forTrials) {
          findings.add(map(hot(declaration, make, line.samples()), make, size));
        }
      }
    }
    return findings.stream().filter(Objects::nonNull).toList();
  }

  /** Those that give room for a constant number of elements, and none yet. */
  private static List<Expr.Call> makesOn(LineAllocation line) {
    DeclarationIndex code = line.declaration().code();
    Stmt statement = code.listed(line.node());
    if (line.kind() != AllocationKind.MAKE && line.kind() != AllocationKind.MAP) {
      return List.of();
    }
    return Nodes.all(Expr.Call.class, statement != null ? statement : line.node()).stream()
        .filter(call -> code.text().line(call.leftParen()) == line.line())
        .filter(
            call -> {
              FreshValue fresh = FreshValue.of(code, call);
              return fresh != null
                  && fresh.kind() == FreshValue.Kind.EMPTY
                  && fresh.room() != null
                  && fresh.hasConstantRoom();
            })
        .toList();
  }

  /** Nothing can see a map's hint, and growing to it takes about twice the bytes. */
  private @Nullable Finding map(HotLine hot, Expr.Call make, long hint) {
    DeclarationIndex code = hot.declaration().code();
    Rewrite rewrite = new Rewrite(code);
    String action = "drop the map's hint of " + hint;
    Fix fix = SmallerCapacities.resize(code, rewrite, make, 0) ? hot.fix(rewrite, action) : null;
    return fix == null
        ? null
        : hot.finding(rule, new Message(action, "it allocates " + hot.cost()), fix);
  }

  private @Nullable Finding slice(
      LineAllocation line, Expr.Call make, Type element, long capacity) {
    SourceDeclaration declaration = line.declaration();
    long size = declaration.facts().sizeOf(element);
    if (size <= 0) {
      return null;
    }
    ArraySizes arrays = new ArraySizes(size, !Pointers.of(element).none());
    long bytes = arrays.bytesOf(capacity);
    HotLine hot =
        hot(
            declaration,
            make,
            line.samples().stream().filter(each -> each.size() == bytes).toList());
    MadeSlice slice =
        bytes < LEAST_ARRAY_BYTES || hot.bytes() < least
            ? null
            : MadeSlice.of(declaration.code(), make);
    boolean isNoted =
        bytes >= LEAST_NOTED_BYTES && hot.bytes() >= least * FOR_A_NOTE && hot.objects() > 1;
    if (slice == null
        || !(forTrials || isNoted || slice.neverGrows())
        || (!forTrials && slice.seemsToFill(capacity))
        || outgrown(slice, bytes) * (forTrials ? 2 : FOR_A_NOTE) >= hot.objects()) {
      return null;
    }
    String hazard =
        !slice.growsOnlyOnHeap() && mayBeOnStack(hot, make, bytes)
            ? "a caller may have it on the stack"
            : slice.hazard();
    List<Fix> fixes =
        hazard != null
            ? List.of()
            : new SmallerCapacities(hot, make, capacity, arrays, slice).fixes();
    String name = Message.code(slice.name());
    String takes = "room for " + capacity + " allocates " + hot.cost();
    if (!fixes.isEmpty() && (forTrials || slice.neverGrows())) {
      String reason = slice.neverGrows() ? "nothing appends to it, and " + takes : takes;
      Fix fix = fixes.get(0).withAlternatives(fixes.subList(1, fixes.size()));
      return hot.finding(rule, new Message("give " + name + " less room", reason), fix);
    }
    String unused =
        "room for "
            + capacity
            + " allocates "
            + Units.bytes(hot.bytes())
            + " and is rarely outgrown";
    Message advice =
        fixes.isEmpty()
            ? new Message(
                "check whether " + name + " needs less room",
                unused + (hazard == null ? "" : "; there is no fix, as " + hazard))
            : new Message("run `noalias measure --fix` to try less room for " + name, unused);
    return isNoted ? hot.finding(rule, advice, null) : null;
  }

  /** How many arrays the appends made that are the next size up. */
  private long outgrown(MadeSlice slice, long bytes) {
    return slice.appends().stream()
        .flatMap(
            append ->
                hotspots
                    .lines()
                    .at(hotspots.sourceIndex().bodyOf(append.code()), append.node())
                    .stream())
        .filter(line -> line.kind() == AllocationKind.GROWTH)
        .distinct()
        .flatMap(line -> line.samples().stream())
        .filter(sample -> sample.size() > bytes && sample.size() <= bytes * 9 / 4)
        .mapToLong(Sample::objects)
        .sum();
  }

  /** Where a caller inlines it and keeps the array on its stack, growing it would cost more. */
  private boolean mayBeOnStack(HotLine hot, Expr.Call make, long bytes) {
    DeclarationIndex code = hot.declaration().code();
    Expr target = Write.targetOf(code, make);
    if (bytes > FreshValue.LARGEST_STACK_ARRAY
        || !(code.root() instanceof Decl.Func)
        || hot.declaration().storage().inlinable() == Answer.NO) {
      return false;
    } else if (target != null) {
      return hot.declaration().storage().staysOnStack(make);
    }
    Set<SourceDeclaration> onHeap = new HashSet<>();
    for (Sample sample : hot.samples()) {
      SourceCall caller = hotspots.lines().caller(sample, 1);
      onHeap.add(caller == null ? hot.declaration() : caller.body());
    }
    List<Place> references = new CallTargets(new WorkspaceCode(code)).referencesTo(code).all();
    return references == null
        || references.stream()
            .filter(each -> !NamingRules.isTest(each.code().text().path().toString()))
            .anyMatch(each -> !onHeap.contains(hotspots.sourceIndex().bodyOf(each.code())));
  }

  private HotLine hot(SourceDeclaration declaration, Expr.Call make, List<Sample> samples) {
    return new HotLine(declaration, make, samples, hotspots, least);
  }
}
