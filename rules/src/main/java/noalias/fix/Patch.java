package noalias.fix;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Fixes to one text that can be applied together. */
public final class Patch {
  private final TreeMap<Integer, Edit> edits = new TreeMap<>();
  private final Set<Edit.Claim> claimed = new HashSet<>();

  /**
   * Returns false if the fix touches what another has, or claims the same. Two may make the very
   * same edit, once.
   */
  public boolean add(Fix fix) {
    for (Edit edit : fix.edits()) {
      Map.Entry<Integer, Edit> before = edits.floorEntry(edit.end());
      Edit other = before == null ? null : before.getValue();
      boolean same =
          other != null
              && other.start() == edit.start()
              && other.end() == edit.end()
              && other.replacement().equals(edit.replacement());
      boolean touches = other != null && other.end() >= edit.start();
      if (!same && (touches || !Collections.disjoint(claimed, edit.claims()))) {
        return false;
      }
    }
    for (Edit edit : fix.edits()) {
      edits.put(edit.start(), edit);
      claimed.addAll(edit.claims());
    }
    return true;
  }

  /** Sorted and disjoint. */
  public List<Edit> edits() {
    return new ArrayList<>(edits.values());
  }
}
