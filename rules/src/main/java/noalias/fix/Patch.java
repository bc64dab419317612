package noalias.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Fixes to one text that can be applied together. */
public final class Patch {
  private final TreeMap<Integer, Edit> edits = new TreeMap<>();

  /** Returns false if the fix touches what another has. Two may make the very same edit, once. */
  public boolean add(Fix fix) {
    for (Edit edit : fix.edits()) {
      Map.Entry<Integer, Edit> before = edits.floorEntry(edit.end());
      Edit other = before == null ? null : before.getValue();
      boolean same =
          other != null
              && other.start() == edit.start()
              && other.end() == edit.end()
              && other.replacement().equals(edit.replacement());
      if (other != null && other.end() >= edit.start() && !same) {
        return false;
      }
    }
    for (Edit edit : fix.edits()) {
      edits.put(edit.start(), edit);
    }
    return true;
  }

  /** Sorted and disjoint. */
  public List<Edit> edits() {
    return new ArrayList<>(edits.values());
  }
}
