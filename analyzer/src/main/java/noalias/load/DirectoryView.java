package noalias.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.load.disk.Digest;
import noalias.load.disk.Disk;
import noalias.load.header.FileHeader;
import noalias.parse.GoParser;
import noalias.source.Needle;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Import;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a directory's files that an analysis has seen. An edit that leaves those of a file
 * as they are can change the findings of that file alone.
 *
 * @param listed whether anything has walked over all of its declarations
 * @param named the names that were looked up, and those of declarations that a search found
 * @param bodies the functions whose bodies were read other than by their own checks, or hold a word
 *     that was searched for
 * @param searched the words that were searched for
 * @param outlined the names of the files of which more than the header was scanned
 * @param withLines the names of the files whose line numbers may have gone into the message of
 *     another file
 */
public record DirectoryView(
    boolean listed,
    Set<String> named,
    Set<String> bodies,
    Set<String> searched,
    Set<String> outlined,
    Set<String> withLines) {

  /**
   * One file as the view shows it.
   *
   * @param digest of all that is shown
   * @param declarations a digest of each, shown or not, if the file was outlined
   */
  public record FileView(long digest, List<Long> declarations) {}

  /** Whether no check of another file could tell the edited text from the earlier one. */
  public boolean hides(FileView earlier, SourceText edited) {
    SourceFile file = GoParser.skim(edited);
    boolean wasOutlined = outlined.contains(Disk.name(edited.path()));
    FileHeader header = new FileHeader(edited.bytes(), tag -> true);
    if (file.error() != null || digest(header, wasOutlined ? file : null) != earlier.digest) {
      return false;
    }
    // If a search has passed over an unchanged declaration, it will again.
    Set<Long> unchanged = new HashSet<>(earlier.declarations);
    for (TopLevel each : file.declarations()) {
      boolean isNewlyNamed = !wasOutlined && !Collections.disjoint(named, each.names());
      if (isNewlyNamed || (!unchanged.contains(digest(edited, each)) && isSought(edited, each))) {
        return false;
      }
    }
    return true;
  }

  private boolean isSought(SourceText text, TopLevel declaration) {
    return searched.stream()
        .anyMatch(word -> new Needle(word).isWordIn(text, declaration.start(), declaration.end()));
  }

  FileView of(FileHeader header, @Nullable SourceFile file) {
    List<Long> declarations = new ArrayList<>();
    if (file != null) {
      file.declarations().forEach(each -> declarations.add(digest(file.text(), each)));
    }
    return new FileView(digest(header, file), declarations);
  }

  private static long digest(SourceText text, TopLevel declaration) {
    return new Digest().add(text.bytes(), declaration.start(), declaration.end()).value();
  }

  private long digest(FileHeader header, @Nullable SourceFile file) {
    Digest digest = new Digest().add(header.summary());
    if (file == null) {
      return digest.value();
    }
    SourceText text = file.text();
    digest.add(file.error() == null ? "" : "broken");
    for (Import spec : file.imports()) {
      digest.add(Objects.requireNonNullElse(spec.name(), ""));
    }
    boolean hasLines = withLines.contains(Disk.name(text.path()));
    for (TopLevel declaration : file.declarations()) {
      if (!shows(declaration)) {
        continue;
      }
      // The brace tells a function that has a body from one that has none.
      int end = Math.min(declaration.end(), declaration.bodyStart() + 1);
      if (showsBody(declaration)) {
        end = declaration.end();
        digest.add(hasLines ? Integer.toString(text.line(declaration.start())) : "");
      }
      declaration.directives().forEach(digest::add);
      digest.add(text.bytes(), declaration.start(), end);
    }
    return digest.value();
  }

  /** An alias gives its methods to another type, without being named. */
  private boolean shows(TopLevel declaration) {
    return listed
        || declaration.mayDeclareAlias()
        || !Collections.disjoint(named, declaration.names());
  }

  private boolean showsBody(TopLevel declaration) {
    return declaration.kind() != Decl.Kind.FUNC || bodies.contains(bodyOf(declaration));
  }

  /** Tells a method from those of other types. Empty for what is no function. */
  static String bodyOf(TopLevel declaration) {
    return declaration.kind() != Decl.Kind.FUNC
        ? ""
        : Objects.requireNonNullElse(declaration.receiverType(), "")
            + "."
            + declaration.names().get(0);
  }
}
