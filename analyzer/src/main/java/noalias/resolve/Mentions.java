package noalias.resolve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import noalias.syntax.Decl;
import noalias.syntax.TopLevel;

/** Finds the declarations that may name a function, from their text alone. */
public final class Mentions {
  /** A function, or else a declaration of variables. */
  public record Mention(FileScope file, TopLevel outline) {}

  private Mentions() {}

  /** Those of a package in which {@code name} occurs as a word, in the compiler's order. */
  public static List<Mention> of(String name, PackageScope owner) {
    byte[] word = name.getBytes(UTF_8);
    List<Mention> found = new ArrayList<>();
    for (FileScope file : owner.files()) {
      for (TopLevel outline : file.source().declarations()) {
        boolean holdsCode = outline.kind() == Decl.Kind.FUNC || outline.kind() == Decl.Kind.VAR;
        if (holdsCode && occurs(word, file.text().bytes(), outline.start(), outline.end())) {
          found.add(new Mention(file, outline));
        }
      }
    }
    return found;
  }

  private static boolean occurs(byte[] word, byte[] text, int start, int end) {
    byte first = word[0];
    for (int at = start + 1; at <= end - word.length; at++) {
      if (text[at] == first
          && !continuesWord(text[at - 1])
          && Arrays.equals(text, at, at + word.length, word, 0, word.length)
          && (at + word.length == end || !continuesWord(text[at + word.length]))) {
        return true;
      }
    }
    return false;
  }

  private static boolean continuesWord(byte b) {
    return b == '_' || (b > 0 && Character.isLetterOrDigit(b));
  }
}
