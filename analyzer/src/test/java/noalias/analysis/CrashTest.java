package noalias.analysis;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class CrashTest {
  @Test
  void aCrashInsideTheJdkNamesTheCodeThatCalledIt() {
    Throwable crash = assertThrows(RuntimeException.class, () -> new ArrayList<>().remove(1));

    assertTrue(Crash.describe(crash).matches(".*OutOfBounds.* in CrashTest.java line \\d+"));
  }
}
