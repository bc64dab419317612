package noalias.fix.rewrite;

import java.util.ArrayList;
import java.util.List;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Spans;

/** Changes one line of a {@code var (...)} group, whose names, types and values form columns. */
public final class VarGroups {
  /** A line's cells; those that it lacks are empty. */
  private record Row(Decl.ValueSpec spec, String names, String type, String value) {}

  private VarGroups() {}

  /**
   * Respells a spec as {@code names type}, or removes it if there are no names. Returns false if
   * the group's layout is not simple enough to keep.
   */
  public static boolean replace(
      DeclarationIndex code, Rewrite rewrite, Decl.ValueSpec changed, String names, String type) {
    if (!(code.parent(changed) instanceof Decl.Group group)) {
      return false;
    }
    List<Row> rows = new ArrayList<>();
    for (Decl.Spec each : neighbours(code.text(), group, changed)) {
      if (!(each instanceof Decl.ValueSpec spec)
          || !rewrite.comments().isPlain(spec)
          || (!Nodes.same(spec, changed) && rewrite.comments().endWithComment(spec) > spec.end())) {
        return false;
      } else if (!Nodes.same(spec, changed)) {
        rows.add(row(rewrite, spec));
      } else if (!names.isEmpty()) {
        rows.add(new Row(spec, names, type, ""));
      }
    }
    if (names.isEmpty()) {
      rewrite.remove(changed.start(), rewrite.comments().endWithComment(changed));
    }
    align(rewrite, rows);
    return true;
  }

  /** The specs on the lines that no blank line parts from this one's. */
  private static List<Decl.Spec> neighbours(SourceText text, Decl.Group group, Decl.Spec spec) {
    List<Decl.Spec> specs = group.specs();
    int first = Spans.indexAt(specs, spec.start());
    int last = first;
    while (first > 0 && adjoin(text, specs.get(first - 1), specs.get(first))) {
      first--;
    }
    while (last + 1 < specs.size() && adjoin(text, specs.get(last), specs.get(last + 1))) {
      last++;
    }
    return specs.subList(first, last + 1);
  }

  private static boolean adjoin(SourceText text, Decl.Spec above, Decl.Spec below) {
    for (int line = text.line(above.end()) + 1; line < text.line(below.start()); line++) {
      if (text.slice(text.lineStart(line), text.lineEnd(line)).isBlank()) {
        return false;
      }
    }
    return true;
  }

  private static Row row(Rewrite rewrite, Decl.ValueSpec spec) {
    Expr type = spec.type();
    return new Row(
        spec,
        rewrite.source(spec.start(), spec.names().get(spec.names().size() - 1).end()),
        type == null ? "" : rewrite.source(type),
        spec.values().isEmpty()
            ? ""
            : "= " + rewrite.source(spec.values().get(0).start(), spec.end()));
  }

  /** Adjacent lines with values share a type column if any of them has a type. */
  private static void align(Rewrite rewrite, List<Row> rows) {
    int names = 0;
    for (Row row : rows) {
      names = Math.max(names, ColumnWidths.width(row.names));
    }
    for (int start = 0; start < rows.size(); ) {
      int end = start + 1;
      int types = ColumnWidths.width(rows.get(start).type);
      while (end < rows.size()
          && !rows.get(start).value.isEmpty()
          && !rows.get(end).value.isEmpty()) {
        types = Math.max(types, ColumnWidths.width(rows.get(end++).type));
      }
      for (Row row : rows.subList(start, end)) {
        String rest = types == 0 ? row.value : pad(row.type, types) + row.value;
        rewrite.replace(row.spec, (pad(row.names, names) + rest).stripTrailing());
      }
      start = end;
    }
  }

  private static String pad(String cell, int width) {
    return cell + ColumnWidths.padding(cell, width);
  }
}
