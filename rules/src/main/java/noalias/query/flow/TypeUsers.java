package noalias.query.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import noalias.load.Workspace;
import noalias.resolve.Mentions;
import noalias.resolve.PackageScope;
import noalias.source.Needle;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/**
 * The functions and variables of the workspace that can have a value of a type. Such a declaration
 * names the type, or a type, variable or result that is built from it, so its words tell.
 */
final class TypeUsers {
  private static final int MOST_DECLARATIONS = 3000;

  private record Word(String name, PackageScope owner, Workspace.Reach reach) {}

  private TypeUsers() {}

  /** Tests and other platforms are included. Null if there are too many. */
  static @Nullable List<Mentions.Mention> of(String type, PackageScope home) {
    Word first = new Word(type, home, Workspace.Reach.IMPORTERS);
    Set<Word> words = new HashSet<>(List.of(first));
    Deque<Word> pending = new ArrayDeque<>(words);
    Set<TopLevel> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Mentions.Mention> users = new ArrayList<>();
    while (!pending.isEmpty() && users.size() <= MOST_DECLARATIONS) {
      Word word = pending.remove();
      for (Mentions.Mention mention :
          Mentions.inWorkspace(word.name, word.owner, home, word.reach).toList()) {
        TopLevel outline = mention.outline();
        boolean isCode = outline.kind() == Decl.Kind.FUNC || outline.kind() == Decl.Kind.VAR;
        if (isCode && seen.add(outline)) {
          users.add(mention);
        }
        Workspace.Reach reach =
            outline.receiverType() == null ? Workspace.Reach.IMPORTERS : Workspace.Reach.DEPENDENTS;
        for (String name : namesBuiltFrom(word.name, mention)) {
          Word next = new Word(name, mention.file().owner(), reach);
          if (!name.equals("_") && words.add(next)) {
            pending.add(next);
          }
        }
      }
    }
    return pending.isEmpty() ? users : null;
  }

  private static List<String> namesBuiltFrom(String word, Mentions.Mention mention) {
    Needle needle = new Needle(word);
    SourceText text = mention.file().text();
    Decl declaration = mention.outline().parse();
    if (declaration instanceof Decl.Func function) {
      boolean gives =
          function.type().results().stream()
              .anyMatch(result -> needle.isWordIn(text, result.start(), result.end()));
      return gives ? List.of(function.name().name()) : List.of();
    }
    List<String> names = new ArrayList<>();
    for (Decl.Spec spec : ((Decl.Group) declaration).specs()) {
      if (needle.isWordIn(text, spec.start(), spec.end())) {
        (spec instanceof Decl.TypeSpec type
                ? List.of(type.name())
                : ((Decl.ValueSpec) spec).names())
            .forEach(name -> names.add(name.name()));
      }
    }
    return names;
  }
}
