package noalias.profile.match;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.profile.pprof.PprofFunction;
import noalias.syntax.Expr;
import noalias.syntax.Trees;

/**
 * Maps the lines that a profile has of one declaration to today's. The function may have moved, and
 * lines in it may have come and gone, so this picks for each line the shift that explains the most
 * with the fewest changes of shift.
 */
final class LineAlignment {
  /** The most lines that may have come or gone in a function, above a given one. */
  private static final int REACH = 24;

  /** More than the gap between a line that fits and one that may, so that one line cannot sway. */
  private static final double CHANGE = 9;

  private static final double CHANGE_PER_LINE = 0.25;

  private LineAlignment() {}

  /** Today's line for each sighting that some line explains. */
  static Map<ProfiledLine, Integer> of(SourceDeclaration body, List<ProfiledLine> profiledLines) {
    List<ProfiledLine> sorted = new ArrayList<>(profiledLines);
    sorted.sort((a, b) -> a.line - b.line);
    int moved = distanceMoved(body, sorted);
    boolean unchanged = true;
    for (ProfiledLine profiledLine : sorted) {
      unchanged &= profiledLine.fit(body.line(profiledLine.line + moved)) >= ProfiledLine.FITS;
    }
    int[] shifts = unchanged ? new int[sorted.size()] : bestShifts(body, sorted, moved);
    Map<ProfiledLine, Integer> lines = new HashMap<>();
    for (int i = 0; i < shifts.length; i++) {
      ProfiledLine profiledLine = sorted.get(i);
      int line = profiledLine.line + moved + shifts[i];
      if (profiledLine.fit(body.line(line)) > 0) {
        lines.put(profiledLine, line);
      }
    }
    return lines;
  }

  /** Viterbi's search, in which lines keep their order. */
  private static int[] bestShifts(SourceDeclaration body, List<ProfiledLine> sorted, int moved) {
    int width = 2 * REACH + 1;
    int[][] cameFrom = new int[sorted.size()][width];
    double[] scores = new double[width];
    for (int to = 0; to < width; to++) {
      scores[to] = -cost(to - REACH);
    }
    int best = REACH;
    for (int i = 0; i < sorted.size(); i++) {
      ProfiledLine profiledLine = sorted.get(i);
      int gap = i == 0 ? 0 : profiledLine.line - sorted.get(i - 1).line;
      double[] next = new double[width];
      for (int to = 0; to < width; to++) {
        int from = to;
        double score = scores[to];
        // The best so far is nearly always the one to change from, which saves a factor of width.
        if (gap > 0 && best - to < gap && scores[best] - cost(to - best) > score) {
          from = best;
          score = scores[best] - cost(to - best);
        }
        cameFrom[i][to] = from;
        next[to] = score + profiledLine.fit(body.line(profiledLine.line + moved + to - REACH));
      }
      scores = next;
      for (int to = 0; to < width; to++) {
        best = scores[to] > scores[best] ? to : best;
      }
    }
    int[] shifts = new int[sorted.size()];
    for (int i = shifts.length - 1; i >= 0; i--) {
      shifts[i] = best - REACH;
      best = cameFrom[i][best];
    }
    return shifts;
  }

  private static double cost(int change) {
    return change == 0 ? 0 : CHANGE + CHANGE_PER_LINE * Math.abs(change);
  }

  /** By the word "func": the declaration's, or failing that the nearest literal's. */
  private static int distanceMoved(SourceDeclaration body, List<ProfiledLine> profiledLines) {
    int parts = body.outline().receiverType() == null ? 1 : 2;
    for (ProfiledLine profiledLine : profiledLines) {
      PprofFunction pprofFunction = profiledLine.pprofFunction;
      if (pprofFunction.startLine() > 0
          && pprofFunction.names().size() == parts
          && body.function() != null) {
        return body.lineOf(body.outline().start()) - pprofFunction.startLine();
      }
    }
    int start = profiledLines.get(0).pprofFunction.startLine();
    List<Integer> distances = new ArrayList<>();
    Trees.walk(
        body.facts().declaration(),
        node -> {
          if (start > 0 && node instanceof Expr.FuncLit) {
            distances.add(body.lineOf(node.start()) - start);
          }
          return true;
        });
    distances.sort((a, b) -> Math.abs(a) - Math.abs(b));
    boolean literal = profiledLines.get(0).pprofFunction.isLiteral();
    return literal && !distances.isEmpty() ? distances.get(0) : 0;
  }
}
