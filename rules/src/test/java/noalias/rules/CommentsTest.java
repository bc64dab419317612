package noalias.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An ordinary comment changes no finding, not even by making a callee's text long. */
class CommentsTest {
  @ParameterizedTest
  @MethodSource("noalias.rules.MayApplyTest#fixtures")
  void aLongCommentInEveryFunctionChangesNothing(Path file) throws IOException {
    String text = Files.readString(file);
    String padded = text.replaceAll("(?m)^(func .*\\{)$", "$1 // " + "word ".repeat(5000));
    assertEquals(findings(file, text), findings(file, padded));
  }

  private static List<String> findings(Path file, String text) {
    return Rules.check(Fixtures.analyse(file, text.getBytes(UTF_8)), Fixtures.DEFAULT).stream()
        .map(finding -> finding.level() + " " + finding.rule().id() + " " + finding.function())
        .toList();
  }
}
