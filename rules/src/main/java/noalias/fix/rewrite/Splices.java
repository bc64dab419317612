package noalias.fix.rewrite;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import noalias.source.SourceText;

/** Insertions and replacements in a text. A replacement swallows those inside it. */
final class Splices {
  private final SourceText text;

  /** Keyed by start and then end, so that an insertion comes before a replacement at its place. */
  private final TreeMap<Long, String> splices = new TreeMap<>();

  Splices(SourceText text) {
    this.text = text;
  }

  void insert(int offset, String addition) {
    splices.merge(key(offset, offset), addition, String::concat);
  }

  void replace(int start, int end, String replacement) {
    inside(start, end).clear();
    splices.put(key(start, end), replacement);
  }

  /** The span as it now reads, without the insertions at its two ends. */
  String render(int start, int end) {
    StringBuilder result = new StringBuilder();
    int done = start;
    for (Map.Entry<Long, String> splice : inside(start, end).entrySet()) {
      result.append(text.slice(done, (int) (splice.getKey() >> 32))).append(splice.getValue());
      done = splice.getKey().intValue();
    }
    return result.append(text.slice(done, end)).toString();
  }

  private NavigableMap<Long, String> inside(int start, int end) {
    return splices.subMap(key(start, start), false, key(end, end), false);
  }

  private static long key(int start, int end) {
    return (long) start << 32 | end;
  }
}
