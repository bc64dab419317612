package noalias.load;

import java.util.List;
import java.util.Random;

/** Damages a text in a few random places. */
final class Mutations {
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

  static String of(String text, Random random) {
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
