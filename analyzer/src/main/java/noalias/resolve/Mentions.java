package noalias.resolve;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Decl;
import noalias.syntax.TopLevel;

/** Finds the declarations that may name a function, from their text alone. */
public final class Mentions {
  /** A top-level declaration. */
  public record Mention(FileScope file, TopLevel outline) {}

  private Mentions() {}

  /** A package's declarations of some kinds, in the compiler's order. */
  public static List<Mention> all(PackageScope owner, Decl.Kind... kinds) {
    List<Decl.Kind> wanted = List.of(kinds);
    List<Mention> found = new ArrayList<>();
    for (FileScope file : owner.files()) {
      for (TopLevel outline : file.source().declarations()) {
        if (wanted.contains(outline.kind())) {
          found.add(new Mention(file, outline));
        }
      }
    }
    return found;
  }

  /** The functions and variables in whose declaration {@code name} occurs as a word. */
  public static List<Mention> of(String name, PackageScope owner) {
    return of(name, owner, Decl.Kind.FUNC, Decl.Kind.VAR);
  }

  public static List<Mention> of(String name, PackageScope owner, Decl.Kind... kinds) {
    List<Decl.Kind> wanted = List.of(kinds);
    List<Mention> found = new ArrayList<>();
    for (Mention mention : owner.words().mentionsOf(name)) {
      if (wanted.contains(mention.outline().kind())) {
        found.add(mention);
      }
    }
    return found;
  }
}
