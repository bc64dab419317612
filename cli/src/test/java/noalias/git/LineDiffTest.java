package noalias.git;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.github.difflib.patch.PatchFailedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LineDiffTest {
  @Test
  void thePatchTurnsOneTextIntoTheOther() throws PatchFailedException {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      int kinds = 1 << random.nextInt(12);
      List<String> before =
          random.ints(random.nextInt(900), 0, kinds).mapToObj(Integer::toString).toList();
      List<String> after = new ArrayList<>(before);
      for (int edit = random.nextInt(60); edit > 0 && !after.isEmpty(); edit--) {
        String line = random.nextBoolean() ? "new" : after.remove(random.nextInt(after.size()));
        after.addAll(
            random.nextInt(after.size() + 1), Collections.nCopies(random.nextInt(3), line));
      }
      assertEquals(after, LineDiff.of(before, after).applyTo(before));
    }
  }

  @Test
  void manyChangesAreEachFoundAlone() {
    List<String> before = new ArrayList<>();
    List<String> after = new ArrayList<>();
    for (int i = 0; i < 50_000; i++) {
      before.addAll(List.of("func F" + i, "old", "}"));
      after.addAll(List.of("func F" + i, "new", "}"));
    }
    assertEquals(50_000, LineDiff.of(before, after).getDeltas().size());
  }
}
