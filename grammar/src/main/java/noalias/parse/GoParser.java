package noalias.parse;

import java.util.ArrayList;
import java.util.List;
import noalias.source.SourceText;
import noalias.syntax.Comment;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;

/**
 * Reads Go source. Bad source is reported in {@link SourceFile#error()} and never thrown. All of it
 * is thread-safe; deeply nested source needs a {@link DeepStack} thread.
 *
 * <p>The scanner fills arrays of tokens. The outliner finds the declarations in them. The parser
 * generated from {@code GoGrammar.g4} checks them and, where a tree is wanted, notes which rules it
 * took, and the builders turn that derivation into nodes.
 */
public final class GoParser {
  /** The largest file that is read. */
  public static final int MAX_FILE_BYTES = 128 << 20;

  /** The most tokens that are held at once. */
  public static final int MAX_TOKENS = 30_000_000;

  /** How deep brackets may nest, with each link of a chain counted as a level. */
  public static final int MAX_DEPTH = 100_000;

  private GoParser() {}

  /**
   * Finds the declarations with the scanner alone. Errors inside them show when they are parsed.
   */
  public static SourceFile outline(SourceText text) {
    return read(text, Scanner.Mode.OUTLINE, false);
  }

  /**
   * Gives the same outline, and checks the syntax of all that is outside braces. Within them it
   * finds what is left open, and merge markers. Any error that it gives is the file's first.
   */
  public static SourceFile skim(SourceText text) {
    SourceFile file = read(text, Scanner.Mode.OUTLINE, true);
    // Each token takes a byte.
    boolean mayPassLimit = text.bytes().length > MAX_TOKENS;
    for (TopLevel declaration : file.declarations()) {
      mayPassLimit |=
          NestingLimit.mayBePassed(text.bytes(), declaration.start(), declaration.end());
    }
    return file.error() != null || mayPassLimit ? parse(text) : file;
  }

  /** Gives the same outline, and also checks the syntax of the whole file. */
  public static SourceFile parse(SourceText text) {
    return read(text, Scanner.Mode.EVERYTHING, true);
  }

  /** The comments in order, as far as the file can be scanned. */
  public static List<Comment> comments(SourceText text) {
    if (text.bytes().length > MAX_FILE_BYTES) {
      return List.of();
    }
    Tokens tokens = scan(text, Scanner.Mode.COMMENTS);
    List<Comment> comments = new ArrayList<>();
    for (int i = 0; i < tokens.comments.size(); i += 2) {
      comments.add(new Comment(tokens.comments.get(i), tokens.comments.get(i + 1)));
    }
    tokens.release();
    return List.copyOf(comments);
  }

  private static SourceFile read(SourceText text, Scanner.Mode mode, boolean check) {
    if (text.bytes().length > MAX_FILE_BYTES) {
      String message =
          "the file is larger than " + (MAX_FILE_BYTES >> 20) + " MiB, which is the limit";
      return new SourceFile(text, "", List.of(), List.of(), new SyntaxException(0, message));
    }
    Tokens tokens = scan(text, mode);
    SyntaxException error = null;
    if (check) {
      try {
        LeanParser.checkFile(tokens);
      } catch (SyntaxException e) {
        error = e;
      }
    }
    SourceFile file = Outliner.outline(tokens, error);
    tokens.release();
    return file;
  }

  private static Tokens scan(SourceText text, Scanner.Mode mode) {
    return Scanner.scan(text, SourceText.startOf(text.bytes()), text.bytes().length, mode);
  }
}
