package noalias.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExclusionTest {
  private static final Path BASE = Path.of("old", "repo").toAbsolutePath();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "*.pb.go | a.pb.go | true",
        "*.pb.go | x/y/a.pb.go | true",
        "*.pb.go | a.go | false",
        "gen | x/gen/a.go | true",
        "gen/ | x/gen/a.go | true",
        "gen | generic/a.go | false",
        "old | a.go | false",
        "/gen | gen/a.go | true",
        "/gen | x/gen/a.go | false",
        "./gen/... | gen/x/a.go | true",
        "gen/... | x/gen/a.go | false",
        "x/*.go | x/a.go | true",
        "x/*.go | x/y/a.go | false",
        "x/** | x/y/a.go | true",
        "**/mocks/** | mocks/a.go | true",
        "x/**/a.go | x/a.go | true",
        "x/**/a.go | x/y/z/a.go | true",
        "{a,b}.go | x/b.go | true",
        "[^a].go | a.go | false",
        "[^a].go | b.go | true",
        "../other | ../other/a.go | true",
      })
  void readsLikeGitignore(String glob, String file, boolean excluded) {
    assertEquals(excluded, new Exclusion(BASE, glob).matches(BASE.resolve(file).normalize()));
  }

  @Test
  void manyStarsDoNotBacktrack() {
    Exclusion exclusion = new Exclusion(BASE, "*a".repeat(40) + "b");
    assertFalse(exclusion.matches(BASE.resolve("a".repeat(200) + ".go")));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a path cannot hold a star there")
  void globsMatchAsTheJdksDo() {
    List<String> pieces = List.of("a", "b", "/", "*", "?", "[!a]", "[a-b]", "{a,b*}", "\\*", "**b");
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      StringBuilder glob = new StringBuilder();
      random.ints(1 + random.nextInt(4), 0, pieces.size()).forEach(n -> glob.append(pieces.get(n)));
      Path path = Path.of("");
      for (int depth = random.nextInt(3); depth >= 0; depth--) {
        path = path.resolve(List.of("a", "b", "ab", "bba", "*").get(random.nextInt(5)));
      }
      if (glob.indexOf("**/") < 0) {
        var jdk = BASE.getFileSystem().getPathMatcher("glob:" + glob);
        boolean expected = false;
        for (Path start = path; start != null; start = start.getParent()) {
          expected |= jdk.matches(start);
        }
        assertEquals(
            expected, new Glob(glob.toString()).matchesStartOf(path.toString()), glob + " " + path);
      }
    }
  }

  @Test
  void takesAnAbsolutePath() {
    assertTrue(new Exclusion(BASE, BASE + "/gen").matches(BASE.resolve("gen/a.go")));
  }
}
