package noalias.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import noalias.source.SourceText;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangesTest {
  private static final String SAVED = "1\n++ b/other.go\n3\n4\n5\n6\n";
  private static final String DIFF =
      """
      diff --git a/a b.go b/a b.go
      --- a/a b.go\t
      +++ b/a b.go\t
      @@ -1,0 +2 @@ func f(a +1)
      +++ b/other.go
      @@ -3 +3,0 @@
      -gone
      @@ -4,0 +5,2 @@
      +5
      +6
      diff --git a/gone.go b/gone.go
      --- a/gone.go
      +++ /dev/null
      @@ -1 +0,0 @@
      -package p
      """;

  @TempDir Path root;
  private Changes changes;

  @BeforeEach
  void save() throws IOException {
    Files.writeString(root.resolve("a b.go"), SAVED);
    Files.writeString(root.resolve("new.go"), "1\n2\n");
    changes = Changes.of(root.toRealPath(), DIFF, "new.go\0");
  }

  private String newLines(String name, String text) {
    return changes.newLines(new SourceText(root.resolve(name), text.getBytes(UTF_8))).toString();
  }

  @Test
  void readsAddedLinesAndIsNotMisledByTheirText() {
    assertEquals("{2, 5, 6}", newLines("a b.go", SAVED));
    assertTrue(changes.touches(root.resolve("a b.go")));
    assertFalse(changes.touches(root.resolve("other.go")));
  }

  @Test
  void allOfAnUntrackedOrUnsavedFileIsNew() {
    assertEquals("{1, 2}", newLines("new.go", "1\n2\n"));
    assertEquals("{1}", newLines("unsaved.go", "1\n"));
  }

  @Test
  void followsLinesIntoAnEditedText() {
    assertEquals("{1, 2, 4, 6, 7}", newLines("a b.go", "a\nb\n" + SAVED.replace("3\n", "")));
  }
}
