package noalias.load.module;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import noalias.load.Mutations;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reader of go.mod against the real go command. */
@Tag("conformance")
class GoModEditTest {
  /** The go command checks more, such as the spelling of versions, but never less. */
  @Test
  void mutatedGoModFilesThatGoAcceptsAreReadAlike(@TempDir Path directory) throws Exception {
    Random random = new Random(5);
    int accepted = 0;
    for (int i = 0; i < 400; i++) {
      String mutant = Mutations.of(Mutations.GO_MOD, random);
      Path path = Files.writeString(directory.resolve("m.mod"), mutant);
      Process process =
          new ProcessBuilder("go", "mod", "edit", "-fmt", "-print", path.toString())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String formatted = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() == 0) {
        accepted++;
        ModFile file = ModFileParser.parse(mutant);
        assertEquals(List.of(), file.faults, mutant);
        assertEquals(
            Set.copyOf(
                ModFileParser.parse(formatted).replacements.stream()
                    .map(r -> r.substitute().path())
                    .toList()),
            Set.copyOf(file.replacements.stream().map(r -> r.substitute().path()).toList()),
            mutant);
      }
    }
    assertFalse(accepted < 20, "too few mutants are valid to prove anything");
  }
}
