package noalias.rules.knownsize;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import noalias.finding.Finding;
import noalias.finding.HotLine;
import noalias.finding.Message;
import noalias.finding.Rule;
import noalias.fix.Fix;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.match.AllocationKind;
import noalias.profile.match.Hotspots;
import noalias.profile.match.LibraryBuffer;
import noalias.profile.match.LineAllocation;
import noalias.profile.match.SourceCall;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.Sample;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Turns the lines of a profile into the findings of {@code known-size}. */
public final class KnownSizeFindings {
  /** One variable's bytes may be spread over this many lines. */
  private static final int LINES = 4;

  /** Below this, a slice's stack buffer is worth more than the copy costs. */
  private static final int LEAST_UNSIZED_STRING = 128;

  /** How much larger than its string the array may be, and how much if the strings stay alive. */
  private static final double SPARE = 1.5;

  private static final double SPARE_IF_LIVE = 1.1;

  private final Rule rule;
  private final Hotspots hotspots;

  private KnownSizeFindings(Rule rule, Hotspots hotspots) {
    this.rule = rule;
    this.hotspots = hotspots;
  }

  public static List<Finding> of(Rule rule, Hotspots hotspots, long leastBytes) {
    KnownSizeFindings sizes = new KnownSizeFindings(rule, hotspots);
    SizedRead reads = new SizedRead(hotspots);
    Map<Local, HotLine> variables = new LinkedHashMap<>();
    List<@Nullable Finding> findings = new ArrayList<>();
    for (LineAllocation line : hotspots.lines().atLeast(leastBytes / LINES)) {
      Local local = variableOf(line);
      if (local != null) {
        variables
            .computeIfAbsent(
                local,
                key ->
                    new HotLine(
                        line.declaration(),
                        key.declaration(),
                        new ArrayList<>(),
                        hotspots,
                        leastBytes))
            .samples()
            .addAll(line.samples());
      } else if (line.bytes() >= leastBytes) {
        findings.add(reads.check(rule, line, leastBytes));
      }
    }
    hotspots.lines().atLeast(leastBytes / LINES).stream()
        .filter(line -> line.kind() == AllocationKind.MAP)
        .map(LineAllocation::declaration)
        .distinct()
        .forEach(each -> findings.addAll(HotMaps.in(each, rule, hotspots, leastBytes)));
    variables.forEach(
        (local, hot) -> findings.add(hot.bytes() < leastBytes ? null : sizes.variable(local, hot)));
    return findings.stream().filter(Objects::nonNull).toList();
  }

  /** The builder that the line grows, or the bytes that it copies into a string. */
  private static @Nullable Local variableOf(LineAllocation line) {
    DeclarationIndex code = line.declaration().code();
    if (!(line.node() instanceof Expr.Call call) || call.arguments().size() != 1) {
      return null;
    } else if (call.function() instanceof Expr.Selector method
        && line.kind() == AllocationKind.GROWTH
        && isBuilder(code.facts().typeOf(method.operand()))) {
      return code.local(method.operand());
    }
    Local local = code.local(call.arguments().get(0));
    boolean isBytes =
        local != null && local.type() instanceof Type.Slice slice && slice.element() == Basic.UINT8;
    return isBytes && code.facts().isType(call.function()) && line.kind() == AllocationKind.STRING
        ? local
        : null;
  }

  private static boolean isBuilder(Type type) {
    return LibraryBuffer.BUILDER.isTypeOf(type) || LibraryBuffer.BUFFER.isTypeOf(type);
  }

  private @Nullable Finding variable(Local local, HotLine hot) {
    DeclarationIndex code = hot.declaration().code();
    String name = Message.code(local.name());
    if (isBuilder(local.type())) {
      String action = "add up the pieces of " + name + " and call `Grow` before writing them";
      Message message = new Message(action, "growing it allocates " + hot.cost());
      return finding(hot, BuilderSize.of(code, local), "grow " + name + " once", message);
    }
    StringRoundTrip trip = StringRoundTrip.of(code, local);
    if (trip != null) {
      return roundTrip(trip, hot);
    }
    String action = "make " + name + " a `strings.Builder`";
    Message message = new Message(action, "copying it into a string allocates " + hot.cost());
    Rewrite rewrite = isWorthKeeping(local, hot) ? StringBytes.of(code, local) : null;
    return finding(hot, rewrite, "make " + name + " a `strings.Builder`", message);
  }

  /** Only the callee's copies show that the profiled calls passed strings. */
  private @Nullable Finding roundTrip(StringRoundTrip trip, HotLine back) {
    List<Sample> copies = new ArrayList<>();
    SourceDeclaration callee = hotspots.sourceIndex().bodyOf(trip.callee());
    hotspots.lines().at(callee, trip.copy()).forEach(line -> copies.addAll(line.samples()));
    copies.removeIf(
        sample -> {
          SourceCall caller = hotspots.lines().caller(sample, 1);
          return caller == null
              || caller.body() != back.declaration()
              || !Nodes.same(caller.call(), trip.read().values().get(0));
        });
    if (copies.stream().mapToLong(Sample::bytes).sum() < back.bytes() / 2) {
      return null;
    }
    back.samples().addAll(copies);
    String action =
        "use " + Message.code(trip.code().quote(trip.source())) + " as it is if it is a string";
    Message message = new Message(action, "copying it to bytes and back allocates " + back.cost());
    return finding(back, trip.rewrite(), action, message);
  }

  /** A builder's string keeps the whole array alive. */
  private boolean isWorthKeeping(Local bytes, HotLine strings) {
    Expr value = Write.valueOf(strings.declaration().code(), bytes.declaration());
    FreshValue fresh = value == null ? null : FreshValue.of(strings.declaration().code(), value);
    boolean stayAlive = strings.stayAlive();
    if (fresh == null || fresh.room() == null) {
      return !stayAlive && strings.bytes() >= LEAST_UNSIZED_STRING * strings.objects();
    }
    long arrays =
        hotspots.lines().at(strings.declaration(), bytes.declaration()).stream()
            .mapToLong(LineAllocation::bytes)
            .sum();
    return arrays <= (stayAlive ? SPARE_IF_LIVE : SPARE) * (double) strings.bytes();
  }

  private @Nullable Finding finding(
      HotLine hot, @Nullable Rewrite rewrite, String title, Message message) {
    Fix fix = rewrite == null ? null : hot.fix(rewrite, title);
    return fix == null ? null : hot.finding(rule, message, fix);
  }
}
