package noalias.toolchain;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import noalias.terminal.Layout;
import noalias.toolchain.Agreement.Kind;
import org.jspecify.annotations.Nullable;

/** The rulings of a run, counted. */
final class AgreementCounts {
  enum Row {
    APPENDS,
    COPIES,
    DEFERS
  }

  /**
   * One ruling, without the syntax tree that its site would keep alive.
   *
   * @param spread its line, if it is about an append that spreads a slice
   */
  record Entry(Row row, @Nullable CompilerPosition spread, Kind kind, String message) {}

  private final Map<Kind, Map<Row, Integer>> counts = new EnumMap<>(Kind.class);
  private final Set<CompilerPosition> spreads = new HashSet<>();

  void add(Entry entry) {
    counts
        .computeIfAbsent(entry.kind, kind -> new EnumMap<>(Row.class))
        .merge(entry.row, 1, Integer::sum);
    if (entry.spread != null) {
      spreads.add(entry.spread);
    }
  }

  boolean has(Kind kind) {
    return counts.containsKey(kind);
  }

  List<String> render(EmittedCalls emitted) {
    StringBuilder heading = new StringBuilder(label("Verdicts"));
    for (Kind kind : Kind.values()) {
      heading.append(cell(kind, kind.heading()));
    }
    List<String> lines = new ArrayList<>(List.of(heading.toString()));
    for (Row row : Row.values()) {
      StringBuilder line = new StringBuilder(label(row.name().toLowerCase(Locale.ROOT)));
      for (Kind kind : Kind.values()) {
        line.append(cell(kind, counts.getOrDefault(kind, Map.of()).getOrDefault(row, 0)));
      }
      lines.add(line.toString());
    }
    lines.add("");
    lines.addAll(emitted.render(spreads));
    return lines;
  }

  private static String label(String text) {
    return Layout.alignLeft(text, 8);
  }

  private static String cell(Kind column, Object text) {
    return " " + Layout.alignRight(text.toString(), Math.max(9, column.heading().length() + 1));
  }
}
