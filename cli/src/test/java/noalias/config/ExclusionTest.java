package noalias.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
        "../other | ../other/a.go | true",
      })
  void readsLikeGitignore(String glob, String file, boolean excluded) {
    assertEquals(excluded, new Exclusion(BASE, glob).matches(BASE.resolve(file).normalize()));
  }

  @Test
  void takesAnAbsolutePath() {
    assertTrue(new Exclusion(BASE, BASE + "/gen").matches(BASE.resolve("gen/a.go")));
  }
}
