package noalias.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages Go source a little, so that the result is near the border of what is valid. */
final class Mutator {
  private static final Pattern PIECE = Pattern.compile("\\w+[ \t]*|:=|<-|(?s:.)[ \t]*");
  private static final String[] SNIPPETS =
      ("( ) [ ] { } () [] {} , ; : . ... = := += ++ <- * & | ~ ! - == x _ T[x] x.y 0 1.5 0x 08 1_ e"
              + " \" ' ` \\ /* */ // \n \r \0 \377 \357\273\277 \303\251 .(type) \"s\" 'c' func func()"
              + " chan map struct interface if else for range switch case default select go defer"
              + " return break goto fallthrough var const type import package")
          .split(" ", -1);

  private final Random random;

  Mutator(long seed) {
    random = new Random(seed);
  }

  byte[] mutate(byte[] source) {
    List<String> pieces = new ArrayList<>();
    PIECE
        .matcher(new String(source, ISO_8859_1))
        .results()
        .map(MatchResult::group)
        .forEach(pieces::add);
    int at = random.nextInt(pieces.size());
    do {
      change(pieces, at);
      at = Math.min(at + random.nextInt(4), pieces.size() - 1);
    } while (random.nextInt(3) == 0);
    return String.join("", pieces).getBytes(ISO_8859_1);
  }

  private void change(List<String> pieces, int at) {
    String piece = pieces.get(at);
    String snippet = SNIPPETS[random.nextInt(SNIPPETS.length)];
    int cut = random.nextInt(piece.length() + 1);
    pieces.set(
        at,
        switch (random.nextInt(8)) {
          case 0, 1 -> "";
          case 2 -> snippet + " ";
          case 3 -> snippet + " " + piece;
          case 4 -> piece.substring(0, cut) + snippet + piece.substring(cut);
          case 5 -> pieces.get(random.nextInt(pieces.size()));
          case 6 -> "(" + piece + ")";
          default -> pieces.set(Math.min(at + 1, pieces.size() - 1), piece);
        });
  }
}
