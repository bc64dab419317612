package noalias.profile.match;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.query.flow.SliceHolder;
import org.jspecify.annotations.Nullable;

/**
 * Some heap profiles, summed and joined to the checked code. Threads may read it once it is made.
 */
public final class Hotspots {
  private final SourceIndex sourceIndex;
  private final List<ProfiledSlice> slices = new ArrayList<>();
  private final Map<List<Object>, Hotspot> byPosition = new LinkedHashMap<>();
  private final List<LineMapping> profiles;
  private final Map<PprofFunction, Long> bytesByBenchmark = new HashMap<>();
  private final Map<PprofFunction, Long> objectsByBenchmark = new HashMap<>();
  private long totalBytes;
  private long totalObjects;
  private long liveBytes;
  private long unplacedBytes;
  private @Nullable LineAllocations lines;

  public Hotspots(SourceIndex sourceIndex, List<LineMapping> profiles) {
    this.sourceIndex = sourceIndex;
    this.profiles = profiles;
    Map<Object, ProfiledSlice> byHolder = new LinkedHashMap<>();
    for (LineMapping profile : profiles) {
      add(profile, byHolder);
    }
    byHolder.values().forEach(slice -> slices.addAll(slice.separated()));
    for (ProfiledSlice slice : slices) {
      for (ArraySample arrays : slice.arraySamples()) {
        SourceCall site = arrays.growing().site();
        byPosition
            .computeIfAbsent(
                List.of(site.body().text().path(), site.start()),
                unused -> new Hotspot(site, totalBytes))
            .add(arrays);
      }
    }
  }

  private void add(LineMapping profile, Map<Object, ProfiledSlice> byHolder) {
    SampleAttribution attribution = new SampleAttribution(profile);
    for (Sample sample : profile.profile().samples()) {
      liveBytes += sample.liveBytes();
      totalObjects += sample.objects();
      PprofFunction benchmark = sample.benchmark();
      if (benchmark != null) {
        bytesByBenchmark.merge(benchmark, sample.bytes(), Long::sum);
        objectsByBenchmark.merge(benchmark, sample.objects(), Long::sum);
      }
      AllocationSite growing = attribution.of(sample);
      if (growing != null) {
        SliceHolder holder = growing.holderSearch().holder();
        byHolder
            .computeIfAbsent(growing.sliceKey(), unused -> new ProfiledSlice(holder))
            .add(sample, growing, profile);
      }
    }
    totalBytes += profile.profile().bytes();
    unplacedBytes += attribution.unplacedBytes();
  }

  public List<LineMapping> profiles() {
    return profiles;
  }

  /** What each line allocated, of any kind. It is for the thread that made this. */
  public LineAllocations lines() {
    lines = lines != null ? lines : new LineAllocations(this);
    return lines;
  }

  public SourceIndex sourceIndex() {
    return sourceIndex;
  }

  /** All that the profiles hold, whatever allocated it. */
  public long totalBytes() {
    return totalBytes;
  }

  /** The part of that which was still alive when they were written. */
  public long liveBytes() {
    return liveBytes;
  }

  /** What a benchmark allocated, or for null all that the profiles hold. */
  public long bytesOf(@Nullable PprofFunction benchmark) {
    return benchmark == null ? totalBytes : bytesByBenchmark.getOrDefault(benchmark, 0L);
  }

  public long objectsOf(@Nullable PprofFunction benchmark) {
    return benchmark == null ? totalObjects : objectsByBenchmark.getOrDefault(benchmark, 0L);
  }

  /** The bytes of functions and lines that the checked code no longer has. */
  public long unplacedBytes() {
    return unplacedBytes;
  }

  /**
   * The unchecked files whose appends may have allocated. It opens their packages, on this thread.
   */
  public Set<Path> libraryFiles() {
    Set<Path> files = new TreeSet<>();
    for (LineMapping profile : profiles) {
      files.addAll(profile.libraryFiles());
    }
    return files;
  }

  /** The one that outgrew most first. */
  public List<Hotspot> ranked() {
    List<Hotspot> ranked = new ArrayList<>(byPosition.values());
    ranked.sort((a, b) -> Double.compare(b.outgrown(), a.outgrown()));
    return ranked;
  }

  /** How many appends, and calls that append, allocated. */
  public int appends() {
    return byPosition.size();
  }

  public List<ProfiledSlice> slices() {
    return slices;
  }

  /** Null if the append whose word is at that offset allocated nothing. */
  public @Nullable AppendProfile wasteAt(Path file, int offset) {
    Hotspot hotspot = byPosition.get(List.of(file, offset));
    return hotspot == null ? null : hotspot.waste();
  }
}
