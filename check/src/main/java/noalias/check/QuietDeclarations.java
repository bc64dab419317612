package noalias.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.check.snapshot.ConfiguredFile;
import noalias.query.directive.MustFreeMarks;
import noalias.syntax.SourceFile;
import noalias.syntax.Spans;
import noalias.syntax.TopLevel;
import noalias.syntax.TopLevel.Depth;
import org.jspecify.annotations.Nullable;

/**
 * The declarations of a file that have no finding, whatever is typed into the function that was
 * edited last: their check was over before anything had read that function. It holds while no other
 * file changes.
 */
public final class QuietDeclarations {
  /** By place among the declarations. */
  private final BitSet quiet = new BitSet();

  /** Likewise, those whose check read the edited function. */
  private final BitSet readers = new BitSet();

  /** A search of the text for callers reads no tree, but sees these come and go. */
  private final Set<String> searched = new HashSet<>();

  private @Nullable SourceFile known;
  private int edited = TextChange.NO_FUNCTION;
  private Depth depth = Depth.WHOLE;
  private boolean learning;

  /**
   * Moves on to a text, and returns the declarations to check. Those that read the edited function
   * come last, since what is learnt from it may serve any check that follows.
   */
  List<TopLevel> turnTo(SourceFile source, MustFreeMarks marks) {
    TextChange change = known == null ? null : TextChange.between(known, source);
    if (change == null && source.error() != null) {
      // The text that is known may well come back with the next key.
      learning = false;
      return source.declarations();
    }
    if (change == null) {
      startOver(TextChange.NO_FUNCTION, Depth.WHOLE);
    } else if (change.function() != TextChange.NO_FUNCTION && !outlasts(change)) {
      startOver(change.function(), change.depth());
    }
    known = source;
    learning = true;
    List<Integer> due = new ArrayList<>();
    for (int i = 0; i < source.declarations().size(); i++) {
      if (!quiet.get(i) || marks.touch(source.declarations().get(i))) {
        due.add(i);
      }
    }
    due.sort(Comparator.comparingInt(i -> i == edited ? 2 : readers.get(i) ? 1 : 0));
    return due.stream().map(source.declarations()::get).toList();
  }

  /** Call it as soon as each is checked. */
  void checked(ConfiguredFile subject, TopLevel declaration, boolean isQuiet) {
    if (!learning) {
      return;
    }
    int index = Spans.indexAt(subject.source().declarations(), declaration.start());
    if (edited == TextChange.NO_FUNCTION) {
      quiet.set(index, isQuiet);
    } else if (index == edited
        || subject.analyzer().program().hasRead(subject.file(), edited, depth)) {
      readers.set(index);
      learning = false;
    } else if (isQuiet) {
      quiet.set(index);
      searched.addAll(subject.analyzer().program().wordsSearchedIn(subject.file()));
    }
  }

  private boolean outlasts(TextChange change) {
    return change.function() == edited
        && change.depth().compareTo(depth) >= 0
        && searched.stream().noneMatch(change::addsOrRemoves);
  }

  private void startOver(int function, Depth changed) {
    quiet.clear();
    readers.clear();
    searched.clear();
    edited = function;
    depth = changed;
  }
}
