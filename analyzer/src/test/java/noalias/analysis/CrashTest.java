package noalias.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import noalias.types.LimitException;
import org.junit.jupiter.api.Test;

class CrashTest {
  @Test
  void aCrashInsideTheJdkNamesTheCodeThatCalledIt() {
    Throwable crash = assertThrows(RuntimeException.class, () -> new ArrayList<>().remove(1));

    assertTrue(Crash.describe(crash).matches(".*OutOfBounds.* in CrashTest.java line \\d+"));
  }

  @Test
  void aLimitIsNoBug() {
    assertEquals(
        "cannot check a declaration: too long", Crash.describe(new LimitException("too long")));
  }
}
