package noalias.rules.hotappend;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import noalias.finding.Message;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.growth.GrowthPath;
import noalias.profile.growth.GrowthPolicy;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.Saving;
import noalias.profile.match.ArraySample;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.LineMapping;
import noalias.profile.match.ProfiledSlice;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.query.AppendedSlice;
import noalias.query.ArraySizes;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Purity;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.resolve.Builtin;
import noalias.site.facts.Local;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Pointers;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Room for the whole input of a loop that keeps most of it. Another input may lose nearly all its
 * elements, so the room is made only once a part of it has been kept.
 */
final class FilterBound {
  /** With a smaller part, a slice that ends there would take over three times its bytes. */
  private static final int PART = 8;

  private final HotSlice hotSlice;
  private final DeclarationIndex code;
  private final Expr.Call call;

  private FilterBound(HotSlice hotSlice) {
    this.hotSlice = hotSlice;
    this.code = hotSlice.code();
    this.call = hotSlice.holderSearch.place().call();
  }

  static @Nullable Advice advise(HotSlice hotSlice) {
    Local local = hotSlice.local();
    return local == null || !hotSlice.hasOneShape()
        ? null
        : new FilterBound(hotSlice).advise(local);
  }

  private @Nullable Advice advise(Local local) {
    if (!(AppendedSlice.outermostLoop(code, call, local.declaration().start())
            instanceof Stmt.Range loop)
        || !addsOneAtMost(local, loop)) {
      return null;
    }
    Expr input = loop.operand().unparen();
    if (!(code.facts().structureOf(input) instanceof Type.Slice type)
        || !Purity.isStable(code, input, loop.start(), loop.end())
        || code.local(input) == null
        || !Purity.meansTheSameAt(code, input, call.start())) {
      return null;
    }
    long bound = longest(input, type.element());
    PolicySearch search = hotSlice.search(List.of(hotSlice.given.writes().get(0)));
    // A slice that ends in a stack buffer takes no heap today, so any leap would cost it too much.
    long buffer = search.replay().bufferLength();
    long floor = buffer <= 1 ? buffer : 2 * Long.highestOneBit(buffer - 1);
    List<GrowthPath> usual = search.usualPaths(0);
    List<Saving> savings =
        search.rank(List.of(GrowthPolicy.leap(Math.max(floor, bound / PART) + 1, bound)));
    GrowthGuard guard = GrowthGuard.above(hotSlice.holderSearch.place(), call.arguments().get(0));
    if (guard == null
        || savings.isEmpty()
        || usual.get(0).least() * 2 <= bound
        || !search.replay().isBoundedForEveryInput(PART, floor)) {
      return null;
    }
    String name = code.source(input);
    String action = "make room in " + hotSlice.name() + " for all of " + Message.code(name);
    Rewrite rewrite =
        guard.writeLeapTo(
            input,
            PART,
            floor,
            "// In profiles, most elements are kept, so make room for all of them.");
    return Advice.of(action, savings.get(0).expected())
        .with(
            hotSlice.fix(
                rewrite, action + ", once an eighth of that has been kept", after -> true));
  }

  /** Whether the slice enters the loop empty, and gains no more than an element in an iteration. */
  private boolean addsOneAtMost(Local local, Stmt.Range loop) {
    List<Write> writes = hotSlice.given.writes();
    return code.facts().calls(call, Builtin.APPEND)
        && call.arguments().size() == 2
        && !call.spread()
        && !local.isShared()
        && !code.hasGoto()
        && Nodes.same(code.loop(call), loop)
        && writes.get(0).isEmpty()
        && writes.stream()
            .skip(1)
            .allMatch(write -> Nodes.same(write.value(), call) || missesLoop(write, loop));
  }

  /** Whether a write comes after the loop, or in the other branch of an {@code if} around it. */
  private boolean missesLoop(Write write, Stmt loop) {
    for (Node outer = loop; outer != null; outer = code.parent(outer)) {
      if (outer instanceof Stmt.If test && Spans.contains(test.then(), write.target().start())) {
        return test.then().end() <= loop.start() || write.target().start() >= loop.end();
      }
    }
    return write.target().start() >= loop.end();
  }

  /**
   * The most elements that the input can have had. Its own arrays tell, or else the largest that a
   * slice of its element grew to or that its benchmark made.
   */
  private long longest(Expr input, Type element) {
    long size = code.facts().sizeOf(element);
    LineMapping profile = hotSlice.slice.profiles().iterator().next();
    HolderSearch source =
        profile.holderOf(input, hotSlice.holderSearch.place(), hotSlice.worst.sample());
    List<Sample> arrays = new ArrayList<>(arraysOf(each -> each.holder().equals(source.holder())));
    if (source.holder() instanceof SliceHolder.Variable variable
        && !variable.local().isParameter()) {
      arrays.addAll(hotSlice.samplesAt(source.place().body(), variable.local().declaration()));
    }
    if (arrays.isEmpty()) {
      arrays.addAll(arraysOf(each -> element.equals(elementOf(each))));
      profile.profile().samples().stream().filter(this::isOfItsBenchmark).forEach(arrays::add);
    }
    long largest = arrays.stream().mapToLong(Sample::size).max().orElse(0);
    return size <= 0 ? 0 : new ArraySizes(size, !Pointers.of(element).none()).capacityOf(largest);
  }

  private List<Sample> arraysOf(Predicate<ProfiledSlice> wanted) {
    return hotSlice.hotspots.slices().stream()
        .filter(each -> each != hotSlice.slice && wanted.test(each))
        .flatMap(each -> each.arraySamples().stream().map(ArraySample::sample))
        .toList();
  }

  private static Type elementOf(ProfiledSlice slice) {
    HolderSearch held = slice.arraySamples().get(0).growing().holderSearch();
    return held.place().body().facts().typeOf(held.slice()).sliceElement();
  }

  /** Whether a test made it, and not for another benchmark than the slice's. */
  private boolean isOfItsBenchmark(Sample sample) {
    PprofFunction own = hotSlice.worst.sample().benchmark();
    PprofFunction other = sample.benchmark();
    return sample.leaf().pprofFunction().isTest()
        && (own == null
            || other == null
            || other.isMadeByTheToolchain()
            || other.names().get(0).equals(own.names().get(0)));
  }
}
