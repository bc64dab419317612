package noalias.rules.hotappend;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import noalias.finding.Message;
import noalias.finding.ProfileFix;
import noalias.fix.proof.AllocationProof;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.UnprovedFix;
import noalias.profile.growth.GrowthPath;
import noalias.profile.growth.GrowthReplay;
import noalias.profile.growth.PolicySearch;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.match.ArraySample;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.Hotspots;
import noalias.profile.match.ProfiledSlice;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.query.ArraySizes;
import noalias.query.DeclarationIndex;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.query.flow.SliceWrites;
import noalias.query.flow.WriteSearch;
import noalias.site.DeclarationSites;
import noalias.site.facts.Facts;
import noalias.site.facts.Local;
import noalias.site.storage.Storage;
import noalias.source.SourceText;
import noalias.syntax.Node;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/** A slice that outgrows many bytes: what the profiles show of it, and what its code gives it. */
final class HotSlice {
  /** A change that reaches less of the arrays than this may leave the costly slices out. */
  static final double NEARLY_ALL = 0.9;

  /** The share of its bytes that one benchmark may lose, which is less than its runs differ by. */
  private static final double NOISE = 0.001;

  final Hotspots hotspots;
  final ProfiledSlice slice;
  final ArraySample worst;
  final HolderSearch holderSearch;
  final SourceDeclaration body;
  final SliceWrites given;

  HotSlice(ArraySample worst, Hotspots hotspots) {
    this.hotspots = hotspots;
    this.slice = worst.slice();
    this.worst = worst;
    this.holderSearch = worst.growing().holderSearch();
    this.body = holderSearch.place().body();
    this.given =
        WriteSearch.of(
            slice.holder(),
            body.code(),
            mention -> hotspots.sourceIndex().bodyOf(mention.file(), mention.outline()).code());
  }

  DeclarationIndex code() {
    return body.code();
  }

  /** The file of its finding. */
  SourceText reader() {
    return worst.growing().site().body().text();
  }

  /**
   * The rewrite must add no variable that a goto could jump over.
   *
   * @param holds tells whether the compiler does with the new text what the fix counts on
   */
  ProfileFix fix(Rewrite rewrite, String title, Predicate<Storage> holds) {
    return ProfileFix.of(Map.of(body, rewrite), title, reader(), draft -> objection(draft, holds));
  }

  private @Nullable String objection(UnprovedFix draft, Predicate<Storage> holds) {
    DeclarationIndex code = body.analysed();
    try {
      DeclarationSites after = code.sites().isEmpty() ? null : draft.analyse(code);
      if (after == null || !holds.test(after.storage())) {
        return ProfileFix.UNWRITABLE;
      }
      return AllocationProof.losesByInlining(code, after)
          ? "it could stop a call from being inlined"
          : null;
    } catch (LimitException tooLarge) {
      return ProfileFix.UNWRITABLE;
    }
  }

  /** As a message quotes it. */
  String name() {
    return Message.code(code().quote(holderSearch.slice()));
  }

  ArraySizes arrays() {
    return worst.histogram().arrays();
  }

  /** Null for a parameter, a field and anything else that a function does not declare. */
  @Nullable Local local() {
    return slice.holder() instanceof SliceHolder.Variable variable
            && !variable.local().isParameter()
        ? variable.local()
        : null;
  }

  /** Whether its elements have one size, which in generic code they do not. */
  boolean hasOneShape() {
    Facts facts = code().facts();
    return facts.sizeOf(facts.typeOf(holderSearch.slice()).sliceElement()) > 0;
  }

  /** The search for a policy, given the writes whose arrays its appends may find it in. */
  PolicySearch search(List<Write> writes) {
    StackBuffer buffer = new StackBuffer(this);
    SliceStarts starts = SliceStarts.of(given, writes);
    boolean viaGrow = body.file().languageVersion().hasMaxAndSlices();
    GrowthReplay replay =
        new GrowthReplay(arrays(), viaGrow, starts.known(), starts.others(), buffer.isInUse());
    return new PolicySearch(replay, slice.histograms(), benchmarks(), buffer.slices(), liveShare());
  }

  /** What one benchmark gains is not to be paid for by another. */
  private Map<SizeHistogram, Double> benchmarks() {
    Map<PprofFunction, NavigableMap<Long, Long>> sizes = new HashMap<>();
    for (ArraySample arrays : slice.arraySamples()) {
      Sample sample = arrays.sample();
      PprofFunction benchmark = sample.benchmark();
      if (benchmark != null
          && arrays.histogram() == worst.histogram()
          && arrays.histogram().isExact()) {
        sizes
            .computeIfAbsent(benchmark, unused -> new TreeMap<>())
            .merge(sample.size(), sample.objects(), Long::sum);
      }
    }
    Map<SizeHistogram, Double> histograms = new HashMap<>();
    sizes.forEach(
        (benchmark, own) ->
            histograms.put(worst.histogram().narrowedTo(own), NOISE * hotspots.bytesOf(benchmark)));
    return histograms;
  }

  /** 0 unless most slices stay alive. A benchmark's sink keeps just the last one. */
  private double liveShare() {
    double objects = 0;
    double bytes = 0;
    for (ArraySample arrays : slice.arraySamples()) {
      double own = arrays.histogram().ownShare(arrays.sample().size());
      objects += own * (double) arrays.sample().liveObjects();
      bytes += own * (double) arrays.sample().liveBytes();
    }
    boolean sink = worst.sample().benchmark() != null && objects < 2;
    return sink || objects <= count() / 2 ? 0 : bytes / (double) hotspots.liveBytes();
  }

  /** How many slices the profiles show. */
  double count() {
    return slice.histograms().stream()
        .flatMap(histogram -> histogram.growthPaths().stream())
        .mapToDouble(GrowthPath::slices)
        .sum();
  }

  /** The size of its smallest array in the profiles. */
  long smallest() {
    return slice.arraySamples().stream()
        .filter(arrays -> arrays.objects() > 0)
        .mapToLong(arrays -> arrays.sample().size())
        .min()
        .orElse(Long.MAX_VALUE);
  }

  /** What the profiles show on the line where a node starts. */
  List<Sample> samplesAt(SourceDeclaration where, Node node) {
    return hotspots.profiles().stream()
        .flatMap(profile -> profile.samplesAt(where, node).stream())
        .toList();
  }

  /** The share of its arrays in a range of sizes that its worst append, or call, makes. */
  double shareOfWorst(long leastBytes, long mostBytes) {
    double own = 0;
    double all = 0;
    for (ArraySample arrays : slice.arraySamples()) {
      long size = arrays.sample().size();
      if (size >= leastBytes && size <= mostBytes) {
        boolean here = arrays.growing().holderSearch().place().equals(holderSearch.place());
        own += here ? arrays.objects() : 0;
        all += arrays.objects();
      }
    }
    return all == 0 ? 0 : own / all;
  }
}
