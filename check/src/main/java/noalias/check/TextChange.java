package noalias.check;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import noalias.source.Needle;
import noalias.syntax.Decl;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import noalias.syntax.TopLevel.Depth;
import org.jspecify.annotations.Nullable;

/** Two texts of a file that differ in one function at most, and in what no declaration holds. */
final class TextChange {
  static final int NO_FUNCTION = -1;

  private final SourceFile before;
  private final SourceFile after;
  private int function = NO_FUNCTION;

  private TextChange(SourceFile before, SourceFile after) {
    this.before = before;
    this.after = after;
  }

  /** Null if they differ in more. */
  static @Nullable TextChange between(SourceFile before, SourceFile after) {
    TextChange change = new TextChange(before, after);
    return change.keepsImports() && change.keepsOutline() ? change : null;
  }

  /** The function's place among the declarations. */
  int function() {
    return function;
  }

  /** How far one must have read the function to notice. */
  Depth depth() {
    TopLevel old = before.declarations().get(function);
    TopLevel now = after.declarations().get(function);
    return old.bodyStart() < old.end()
            && now.bodyStart() < now.end()
            && isSame(old.start(), old.bodyStart(), now.start(), now.bodyStart())
        ? Depth.WHOLE
        : Depth.SIGNATURE;
  }

  boolean addsOrRemoves(String word) {
    Needle needle = new Needle(word);
    TopLevel old = before.declarations().get(function);
    TopLevel now = after.declarations().get(function);
    return needle.isWordIn(before.text(), old.start(), old.end())
        != needle.isWordIn(after.text(), now.start(), now.end());
  }

  private boolean keepsImports() {
    List<Import> old = before.imports();
    List<Import> now = after.imports();
    boolean same = old.size() == now.size();
    for (int i = 0; same && i < old.size(); i++) {
      same = isSame(old.get(i).start(), old.get(i).end(), now.get(i).start(), now.get(i).end());
    }
    return same;
  }

  private boolean keepsOutline() {
    boolean same = before.declarations().size() == after.declarations().size();
    for (int i = 0; same && i < before.declarations().size(); i++) {
      TopLevel old = before.declarations().get(i);
      TopLevel now = after.declarations().get(i);
      same = old.directives().equals(now.directives());
      if (!isSame(old.start(), old.end(), now.start(), now.end())) {
        same &= function == NO_FUNCTION && areOneFunction(old, now);
        function = i;
      }
    }
    return same;
  }

  private static boolean areOneFunction(TopLevel old, TopLevel now) {
    return old.kind() == Decl.Kind.FUNC
        && now.kind() == Decl.Kind.FUNC
        && old.names().equals(now.names())
        && Objects.equals(old.receiverType(), now.receiverType());
  }

  private boolean isSame(int oldStart, int oldEnd, int start, int end) {
    return Arrays.equals(before.text().bytes(), oldStart, oldEnd, after.text().bytes(), start, end);
  }
}
