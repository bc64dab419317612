package noalias.hot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import noalias.join.Attribution;
import noalias.join.CallPlace;
import noalias.join.Codebase;
import noalias.join.Growing;
import noalias.join.Holder;
import noalias.join.Placement;
import noalias.profile.Routine;
import noalias.profile.Sample;
import noalias.profile.Waste;
import org.jspecify.annotations.Nullable;

/**
 * Some heap profiles, summed and joined to the checked code. Threads may read it once it is made.
 */
public final class Hotspots {
  private final Codebase codebase;
  private final Map<List<Object>, GrowingSlice> slices = new LinkedHashMap<>();
  private final Map<List<Object>, Hotspot> byPosition = new LinkedHashMap<>();
  private final List<Placement> profiles;
  private final Map<Routine, Long> byBenchmark = new HashMap<>();
  private long totalBytes;
  private long unplacedBytes;

  public Hotspots(Codebase codebase, List<Placement> profiles) {
    this.codebase = codebase;
    this.profiles = profiles;
    for (Placement profile : profiles) {
      add(profile);
    }
    for (GrowingSlice slice : slices.values()) {
      slice.climb();
      for (Portion portion : slice.portions()) {
        CallPlace site = portion.growing().site();
        byPosition
            .computeIfAbsent(
                List.of(site.body().text().path(), site.start()),
                unused -> new Hotspot(site, totalBytes))
            .add(portion);
      }
    }
  }

  private void add(Placement profile) {
    Attribution attribution = new Attribution(profile);
    for (Sample sample : profile.profile().samples()) {
      Routine benchmark = sample.benchmark();
      if (benchmark != null) {
        byBenchmark.put(benchmark, bytesOf(benchmark) + sample.bytes());
      }
      Growing growing = attribution.of(sample);
      if (growing != null) {
        Holder holder = growing.trail().holder();
        slices
            .computeIfAbsent(growing.sliceKey(), unused -> new GrowingSlice(holder))
            .add(sample, growing, profile);
      }
    }
    totalBytes += profile.profile().bytes();
    unplacedBytes += attribution.unplacedBytes();
  }

  public List<Placement> profiles() {
    return profiles;
  }

  public Codebase codebase() {
    return codebase;
  }

  /** All that the profiles hold, whatever allocated it. */
  public long totalBytes() {
    return totalBytes;
  }

  public long bytesOf(Routine benchmark) {
    return byBenchmark.getOrDefault(benchmark, 0L);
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
    for (Placement profile : profiles) {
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

  public @Nullable GrowingSlice sliceOf(Holder holder) {
    return slices.get(holder.key());
  }

  /** Whether all that the profiles show of an append are arrays of that slice. */
  public boolean growsOnly(CallPlace append, GrowingSlice slice) {
    Hotspot hotspot = byPosition.get(List.of(append.body().text().path(), append.start()));
    return hotspot != null && hotspot.portions().stream().allMatch(each -> each.slice() == slice);
  }

  /** Null if the append whose word is at that offset allocated nothing. */
  public @Nullable Waste wasteAt(Path file, int offset) {
    Hotspot hotspot = byPosition.get(List.of(file, offset));
    return hotspot == null ? null : hotspot.waste();
  }
}
