package noalias.toolchain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import noalias.load.env.GoFlags;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoArgumentsTest {
  @ParameterizedTest
  @CsvSource({
    "test ./... -race, -race, ",
    "test --race=true -C sub ., --race=true, sub",
    "test -race -race=false, '', ",
    "test . -args -race, '', ",
    "-C sub run -tags x -msan . -race -C other, -msan, sub",
    "build -C=sub -gcflags -race, '', sub",
    "tool mine -race, '', ",
  })
  void readsOnlyTheGoCommandsOwnFlags(String line, String sanitizers, String directory) {
    GoFlags flags = GoArguments.flagsOf(List.of(line.split(" ", -1)));
    assertEquals(sanitizers, String.join(" ", flags.againstFreeing()));
    assertEquals(directory, flags.value("C"));
  }
}
