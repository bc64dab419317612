package noalias.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.terminal.Excerpt.Mark;
import org.jspecify.annotations.Nullable;

/** The rows under one line of source: the underlines, then the labels that hang from them. */
final class Underlines {
  private record Placed(int column, int width, Mark mark) {}

  private final Style style;
  private final int room;
  private final List<Placed> placed = new ArrayList<>();
  private int end;

  Underlines(Style style, int room) {
    this.room = room;
    this.style = style;
  }

  /** Marks are added from left to right. */
  void add(int column, int width, Mark mark) {
    placed.add(new Placed(column, width, mark));
    end = Math.max(end, column + width);
  }

  List<String> rows() {
    List<String> rows = new ArrayList<>();
    if (placed.isEmpty()) {
      return rows;
    }
    List<Placed> hanging = new ArrayList<>(placed);
    hanging.removeIf(span -> span.mark.label().isEmpty());
    Placed last = ownerOf(end - 1);
    if (last != null && end + Layout.width(label(last)) < room && hanging.remove(last)) {
      rows.add(underlines() + " " + style.paint(last.mark.ink(), label(last)));
    } else {
      rows.add(underlines());
    }
    if (!hanging.isEmpty()) {
      rows.add(stems(hanging, end).stripTrailing());
    }
    for (int i = hanging.size() - 1; i >= 0; i--) {
      Placed span = hanging.get(i);
      // A label that would cross the edge moves left, and still lies under its stem.
      int column = Math.max(0, Math.min(span.column, room - Layout.width(label(span))));
      for (String part : Layout.wrap(label(span), room)) {
        rows.add(stems(hanging.subList(0, i), column) + style.paint(span.mark.ink(), part));
      }
    }
    return rows;
  }

  private String underlines() {
    StringBuilder row = new StringBuilder();
    int column = 0;
    while (column < end) {
      Placed owner = ownerOf(column);
      int start = column;
      while (column < end && Objects.equals(ownerOf(column), owner)) {
        column++;
      }
      if (owner == null) {
        row.append(" ".repeat(column - start));
      } else {
        String stroke = owner.mark.primary() ? "^" : "-";
        row.append(style.paint(owner.mark.ink(), stroke.repeat(column - start)));
      }
    }
    return row.toString();
  }

  /** Where spans overlap, the narrowest shows. */
  private @Nullable Placed ownerOf(int column) {
    Placed owner = null;
    for (Placed span : placed) {
      boolean covers = column >= span.column && column < span.column + span.width;
      if (covers && (owner == null || span.width < owner.width)) {
        owner = span;
      }
    }
    return owner;
  }

  private String stems(List<Placed> spans, int width) {
    StringBuilder row = new StringBuilder();
    int column = 0;
    for (Placed span : spans) {
      if (span.column >= column && span.column < width) {
        row.append(" ".repeat(span.column - column)).append(style.paint(span.mark.ink(), "|"));
        column = span.column + 1;
      }
    }
    return row.append(" ".repeat(width - column)).toString();
  }

  private static String label(Placed span) {
    return Printable.of(span.mark.label());
  }
}
