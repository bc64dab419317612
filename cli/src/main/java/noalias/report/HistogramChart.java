package noalias.report;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.pprof.AppendProfile;
import noalias.profile.pprof.Units;
import noalias.terminal.Chart;

/** The bytes that an append allocated, by the size of the array. */
public final class HistogramChart {
  private HistogramChart() {}

  /**
   * Neighbouring sizes share a row, the smallest first, where there are more than {@code mostRows}.
   */
  public static Chart of(AppendProfile waste, int mostRows) {
    List<Chart.Row> rows = new ArrayList<>();
    List<AppendProfile.Size> sizes = waste.sizes();
    int count = Math.min(mostRows, sizes.size());
    int start = 0;
    for (int left = count - 1; left >= 0; left--) {
      int end = sizes.size() - left * sizes.size() / count;
      rows.add(row(sizes.subList(start, end)));
      start = end;
    }
    return new Chart("array size", List.of("arrays", "bytes"), "outgrown", rows);
  }

  private static Chart.Row row(List<AppendProfile.Size> sizes) {
    long arrays = 0;
    long bytes = 0;
    long outgrown = 0;
    for (AppendProfile.Size size : sizes) {
      arrays += size.objects();
      bytes += size.objects() * size.bytes();
      outgrown += size.outgrown() * size.bytes();
    }
    String largest = Units.bytes(sizes.get(sizes.size() - 1).bytes());
    return new Chart.Row(
        sizes.size() == 1 ? largest : "to " + largest,
        List.of(Long.toString(arrays), Units.bytes(bytes)),
        bytes,
        outgrown);
  }
}
