package noalias.toolchain;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Counts the growslice calls in the assembly, and joins them by line with the proofs. */
final class EmittedCalls {
  private final Map<Growslice, List<CompilerPosition>> instructions =
      new EnumMap<>(Growslice.class);
  private final Set<CompilerPosition> provedLines = new HashSet<>();

  void addCall(Growslice callee, CompilerPosition line) {
    instructions.computeIfAbsent(callee, unused -> new ArrayList<>()).add(line);
  }

  void addProof(CompilerPosition place) {
    provedLines.add(place.wholeLine());
  }

  /**
   * @param spreads the lines of the appends that spread a slice, which can never be freed
   */
  List<String> render(Set<CompilerPosition> spreads) {
    List<String> table = new ArrayList<>();
    table.add(row("Emitted calls", "instructions", "lines"));
    for (Growslice function : Growslice.values()) {
      table.add(countRow(function.symbol(), calls(callee -> callee == function)));
    }
    table.add(countRow("any", calls(callee -> true)));

    Set<CompilerPosition> growing = new HashSet<>(calls(callee -> true));
    Set<CompilerPosition> freeing = new HashSet<>(calls(Growslice::frees));
    Set<CompilerPosition> plain = new HashSet<>(provedLines);
    plain.retainAll(growing);
    plain.removeAll(freeing);
    int plainSpreads = (int) plain.stream().filter(spreads::contains).count();
    table.add("");
    table.add(row("Source lines", "count", "share"));
    table.add(shareRow("emit a call", growing.size(), growing.size()));
    table.add(row("hold a proof", provedLines.size(), ""));
    table.add(shareRow("emit a call that frees", freeing.size(), growing.size()));
    table.add(shareRow("hold a proof, yet do not free", plain.size(), growing.size()));
    table.add(shareRow("  of those, spreads", plainSpreads, growing.size()));
    table.add(shareRow("free or hold a proof", freeing.size() + plain.size(), growing.size()));
    return table;
  }

  private List<CompilerPosition> calls(Predicate<Growslice> wanted) {
    List<CompilerPosition> lines = new ArrayList<>();
    instructions.forEach(
        (callee, places) -> lines.addAll(wanted.test(callee) ? places : List.of()));
    return lines;
  }

  private static String countRow(String label, List<CompilerPosition> calls) {
    return row(label, calls.size(), new HashSet<>(calls).size());
  }

  private static String shareRow(String label, int count, int whole) {
    double share = whole == 0 ? 0 : 100.0 * count / whole;
    return row(label, count, String.format(Locale.ROOT, "%.2f%%", share));
  }

  private static String row(String label, Object first, Object second) {
    return String.format(Locale.ROOT, "%-30s %12s %8s", label, first, second).stripTrailing();
  }
}
