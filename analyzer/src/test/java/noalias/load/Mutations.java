package noalias.load;

import java.util.List;
import java.util.Random;

/** Damages a text in a few random places. */
public final class Mutations {
  public static final String GO_MOD =
      """
      module "example.com/m" // a comment
      go 1.16
      toolchain go1.26.1
      require (
      \tx.io/a v1.0.0 // indirect
      \tx.io/b v0.0.0-20200101000000-abcdef123456
      )
      replace x.io/b => ./b
      replace x.io/c v1.0.0 => x.io/a v1.0.0
      exclude x.io/a v0.9.0
      retract [v0.1.0, v0.2.0]
      ignore ./gen
      """;

  private static final List<String> PIECES =
      List.of(
          "(",
          ")",
          "\"",
          "`",
          "\\",
          "\n",
          "\n\n",
          "\r",
          " ",
          "\t",
          "!",
          "&&",
          "||",
          ",",
          "=>",
          "//",
          "/*",
          "*/",
          "\0",
          "é",
          "..",
          "/",
          "@",
          "99999999999",
          "go1.",
          "yes",
          "no");

  private Mutations() {}

  public static String of(String text, Random random) {
    StringBuilder mutant = new StringBuilder(text);
    for (int count = 1 + random.nextInt(4); count > 0; count--) {
      int start = random.nextInt(mutant.length() + 1);
      int end = Math.min(mutant.length(), start + random.nextInt(6));
      switch (random.nextInt(3)) {
        case 0 -> mutant.delete(start, end);
        case 1 -> mutant.insert(start, PIECES.get(random.nextInt(PIECES.size())));
        default -> mutant.insert(random.nextInt(mutant.length() + 1), mutant.substring(start, end));
      }
    }
    return mutant.toString();
  }
}
