package noalias.load;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadersFuzzTest {
  @Test
  void noGoModKeepsAFileFromBeingChecked(@TempDir Path directory) {
    FakeMachine machine = new FakeMachine(directory);
    machine.environment.put("GOTOOLCHAIN", "auto");
    machine.packages(".", "b");
    machine.cachedModule("x.io/a", "v1.0.0", "require x.io/c v1.0.0");
    Random random = new Random(1);
    for (int i = 0; i < 1500; i++) {
      String mutant = Mutations.of(Mutations.GO_MOD, random);
      machine.write("go.mod", mutant);
      Loader loader = machine.loader();
      SelectedFiles selection = loader.select(List.of("."), false);
      assertEquals(1, selection.files().size(), mutant);
      assertTrue(selection.errors().stream().allMatch(error -> error.startsWith("go.mod")), mutant);
      GoPackage imported = loader.resolve(selection.files().get(0).goPackage(), "x.io/c");
      assertTrue(imported != null || !loader.notices().isEmpty(), mutant);
    }
  }
}
