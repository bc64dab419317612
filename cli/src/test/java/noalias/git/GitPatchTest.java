package noalias.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitPatchTest {
  @Test
  void keepsLineEndsAndMarksAMissingOne() {
    assertEquals(
        List.of(
            "diff --git a/a b.go b/a b.go",
            "--- a/a b.go\t",
            "+++ b/a b.go\t",
            "@@ -1,3 +1,3 @@",
            " \uFEFFone\r",
            "-two\r",
            "+2\r",
            " three",
            "\\ No newline at end of file"),
        GitPatch.lines(
            "a b.go",
            "\uFEFFone\r\ntwo\r\nthree".getBytes(UTF_8),
            "\uFEFFone\r\n2\r\nthree".getBytes(UTF_8)));
  }

  @Test
  void quotesNamesAsGitDoes() {
    String name = "a\t\"é\\\033.go";
    assertEquals("\"a\\t\\\"é\\\\\\033.go\"", QuotedPath.quote(name));
    assertEquals(name, QuotedPath.unquote(QuotedPath.quote(name)));
  }

  @Test
  @Tag("conformance")
  void gitAppliesRandomPatches(@TempDir Path root) throws IOException {
    List<String> names = List.of("a", "a b", "q\"", "t\t", "n\n", "b\\", "-", " ");
    List<String> pieces = List.of("x\n", "y\n", "x\r\n", "\n", "-- a\n", "@@ z", "\uFEFF", "é\r");
    Random random = new Random(1);
    Map<Path, byte[]> wanted = new HashMap<>();
    List<String> patch = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      List<String> text = new ArrayList<>(List.of("package p\n"));
      random.ints(random.nextInt(40), 0, pieces.size()).forEach(n -> text.add(pieces.get(n)));
      byte[] before = String.join("", text).getBytes(UTF_8);
      for (int edit = 0; edit < 3; edit++) {
        text.set(random.nextInt(text.size()), pieces.get(random.nextInt(pieces.size())));
      }
      byte[] after = String.join("", text).getBytes(UTF_8);
      if (!Arrays.equals(before, after)) {
        String name = names.get(i % names.size()) + i + ".go";
        wanted.put(Files.write(root.resolve(name), before), after);
        patch.addAll(GitPatch.lines(name, before, after));
      }
    }
    Files.writeString(root.resolve("patch"), String.join("\n", patch) + "\n");

    new Git(root, Map.of("PATH", System.getenv("PATH"))).run("apply", "patch");

    for (Map.Entry<Path, byte[]> file : wanted.entrySet()) {
      assertArrayEquals(
          file.getValue(), Files.readAllBytes(file.getKey()), file.getKey().toString());
    }
  }
}
