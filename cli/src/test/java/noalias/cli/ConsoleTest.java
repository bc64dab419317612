package noalias.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ConsoleTest {
  /** What Java 22 to 24 give, even when the output is redirected. */
  public record NewerConsole(boolean isTerminal) {}

  @Test
  void aConsoleIsATerminalUnlessItSaysOtherwise() {
    assertFalse(Main.isTerminal(NewerConsole.class, new NewerConsole(false)));
    assertTrue(Main.isTerminal(NewerConsole.class, new NewerConsole(true)));
    assertTrue(Main.isTerminal(Object.class, new Object()));
    assertFalse(Main.isTerminal(Object.class, null));
  }
}
