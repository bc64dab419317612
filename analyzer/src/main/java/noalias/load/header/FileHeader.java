package noalias.load.header;

import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import noalias.load.disk.TextLists;
import noalias.syntax.SyntaxException;
import org.jspecify.annotations.Nullable;

/** What the go command learns from the top of a file, before any compiler sees it. */
public final class FileHeader {
  private static final String GO_BUILD = "//go:build";
  private static final String PLUS_BUILD = "+build";
  private static final String GENERATED = "// Code generated ";

  private final List<String> imports = new ArrayList<>();
  private final List<String> constraints = new ArrayList<>();
  private String packageName = "";
  private boolean generated;
  private boolean constraintHolds = true;
  private int minimumGo = -1;
  private @Nullable SyntaxException error;
  private boolean hasGoBuild;

  public FileHeader(byte[] bytes, Predicate<String> hasTag) {
    HeaderScanner scanner = new HeaderScanner(bytes);
    readComments(scanner, hasTag);
    if (scanner.token().equals("package")) {
      String name = scanner.token();
      packageName = !name.isEmpty() && HeaderScanner.isWordByte(name.charAt(0)) ? name : "";
      readImports(scanner);
    }
  }

  /** Stands in for the header of a file that cannot be read. */
  public static FileHeader unreadable(String reason) {
    FileHeader header = new FileHeader(new byte[0], tag -> false);
    header.error = new SyntaxException(0, "cannot read the file: " + reason);
    return header;
  }

  /** Empty if the package clause is broken. */
  public String packageName() {
    return packageName;
  }

  public List<String> imports() {
    return imports;
  }

  public boolean generated() {
    return generated;
  }

  public boolean constraintHolds() {
    return constraintHolds;
  }

  /** The minor version of Go that the constraint implies, or -1. */
  public int minimumGo() {
    return minimumGo;
  }

  /** A file with a broken constraint is kept in the build, so that the fault is reported. */
  public @Nullable SyntaxException error() {
    return error;
  }

  public boolean importsC() {
    return imports.contains("C");
  }

  /** All that it says under any tags, as a text to compare. */
  public String summary() {
    return List.of(packageName, constraints, generated, imports, error != null).toString();
  }

  /** Whether, under any tags, both texts would be in the same package of the same builds. */
  public boolean isBuiltAlike(FileHeader other) {
    return error == null
        && other.error == null
        && packageName.equals(other.packageName)
        && constraints.equals(other.constraints)
        && generated == other.generated
        && importsC() == other.importsC();
  }

  private void readComments(HeaderScanner scanner, Predicate<String> hasTag) {
    // Old-style lines count only above a blank line, in the opening run of line comments.
    boolean oldStyleHolds = true;
    boolean oldStyleSoFar = true;
    List<String> oldStyleLines = new ArrayList<>();
    boolean onlyLineComments = true;
    for (boolean first = true; ; first = false) {
      int lineEnds = scanner.skipSpace();
      if (lineEnds > 1 && onlyLineComments) {
        oldStyleHolds = oldStyleSoFar;
        constraints.addAll(oldStyleLines);
        oldStyleLines.clear();
      }
      int start = scanner.position();
      boolean isLineComment = scanner.isAt("//");
      boolean mayBeOldStyle = isLineComment && scanner.isAtCommentOpening('+');
      // Most are prose, and not worth a string.
      boolean isProse =
          isLineComment && !mayBeOldStyle && !scanner.isAt(GO_BUILD) && !scanner.isAt(GENERATED);
      if (!scanner.skipComment()) {
        break;
      } else if (isProse) {
        continue;
      }
      String comment = scanner.textFrom(start);
      if (!isLineComment) {
        onlyLineComments = false;
        if (comment.contains(GENERATED)) {
          for (String line : TextLists.split(comment, "\n")) {
            generated |= marksGenerated(line);
          }
        }
      } else if (startsWithWord(comment, GO_BUILD) && (first || lineEnds > 0)) {
        readConstraint(comment.substring(GO_BUILD.length()).strip(), start, hasTag);
      } else if (mayBeOldStyle && comment.contains(PLUS_BUILD)) {
        String rest = comment.substring(2).strip();
        oldStyleLines.add(rest);
        oldStyleSoFar &=
            !startsWithWord(rest, PLUS_BUILD)
                || Constraint.holdsOldStyle(rest.substring(PLUS_BUILD.length()), hasTag);
      } else {
        generated |= marksGenerated(comment);
      }
    }
    constraintHolds &= hasGoBuild || oldStyleHolds;
  }

  private void readConstraint(String expression, int offset, Predicate<String> hasTag) {
    try {
      if (hasGoBuild) {
        throw new ParseException("a file can have only one", 0);
      }
      hasGoBuild = true;
      constraints.add(expression);
      Constraint constraint = Constraint.evaluate(expression, hasTag);
      constraintHolds = constraint.holds();
      minimumGo = constraint.minimum();
    } catch (ParseException e) {
      constraintHolds = true;
      error = new SyntaxException(offset, "bad //go:build line: " + e.getMessage());
    }
  }

  private void readImports(HeaderScanner scanner) {
    boolean inImport = false;
    boolean inGroup = false;
    for (String token = scanner.token(); !token.isEmpty(); token = scanner.token()) {
      char first = token.charAt(0);
      if (token.equals("import")) {
        inImport = true;
      } else if (!inImport && first != ';') {
        return;
      } else if (first == '(' || first == ')') {
        inGroup = first == '(';
        inImport = inGroup;
      } else if ((first == '"' || first == '`') && token.lastIndexOf(first) > 0) {
        // Thousands of files name the same few packages.
        imports.add(token.substring(1, token.length() - 1).intern());
        inImport = inGroup;
      }
    }
  }

  private static boolean startsWithWord(String line, String word) {
    return line.startsWith(word)
        && (line.length() == word.length() || line.charAt(word.length()) <= ' ');
  }

  /** The convention of https://go.dev/s/generatedcode. */
  private static boolean marksGenerated(String line) {
    return line.startsWith(GENERATED)
        && line.substring(GENERATED.length()).stripTrailing().endsWith(" DO NOT EDIT.");
  }

  /** Whether it has a build constraint of either style. */
  public boolean isConstrained() {
    return !constraints.isEmpty();
  }
}
