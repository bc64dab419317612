package noalias.profile;

import java.util.ArrayList;
import java.util.List;

/** A function of the profiled program. A profile has one instance for each. */
public final class Routine {
  private final String symbol;
  private final String file;
  private final int startLine;
  private final String packagePath;
  private final List<String> names = new ArrayList<>(2);
  private final StringBuilder shapes = new StringBuilder(0);

  /** The symbol is the linker's, such as {@code gopkg.in/yaml%2ev3.(*T[go.shape.int]).M.func1}. */
  public Routine(String symbol, String file, int startLine) {
    this.symbol = symbol;
    this.file = file;
    this.startLine = startLine;
    int bracket = symbol.indexOf('[');
    int dot = symbol.indexOf('.', symbol.lastIndexOf('/', bracket < 0 ? symbol.length() : bracket));
    // Of the linker's escapes, only the dot's can occur in a valid import path.
    this.packagePath = symbol.substring(0, Math.max(dot, 0)).replace("%2e", ".");
    split(symbol.substring(dot + 1));
  }

  private void split(String qualified) {
    StringBuilder name = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < qualified.length(); i++) {
      char c = qualified.charAt(i);
      depth += c == '[' ? 1 : 0;
      if (depth > 0) {
        shapes.append(c);
      } else if (c == '.' || c == '-') {
        names.add(name.toString());
        name.setLength(0);
      } else if (c != '(' && c != '*' && c != ')') {
        name.append(c);
      }
      depth -= c == ']' ? 1 : 0;
    }
    names.add(name.toString());
  }

  /** As the profile spells it: often a path on another machine, or the name in a //line comment. */
  public String file() {
    return file;
  }

  /** The line of the word {@code func}; 0 before Go 1.20. */
  public int startLine() {
    return startLine;
  }

  /** The import path, or {@code main}. */
  public String packagePath() {
    return packagePath;
  }

  /** The parts of its name after the package: {@code T}, {@code M} and {@code func1}. */
  public List<String> names() {
    return names;
  }

  /** The shapes of its type arguments, or empty. */
  public String shapes() {
    return shapes.toString();
  }

  /** As Go's documentation would name it: {@code strings.Builder.WriteString}. */
  public String shortName() {
    return packagePath.substring(packagePath.lastIndexOf('/') + 1) + "." + String.join(".", names);
  }

  @Override
  public String toString() {
    return symbol;
  }
}
