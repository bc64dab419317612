package noalias.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import noalias.site.Copy;
import org.jspecify.annotations.Nullable;

/**
 * A function of the binary, as far as both the compiler's output and the analysis can name it.
 *
 * @param declared its line, or null for a wrapper or a package's initialization
 * @param shapes a word for each shape that it is compiled for, which all struct types share
 */
record EmittedFunction(
    @Nullable CompilerPosition declared, boolean isWrapper, List<String> shapes) {
  /** Passes a dictionary to a shape. No claim is about one. */
  static final EmittedFunction INSTANCE_WRAPPER =
      new EmittedFunction(null, true, List.of("instance"));

  private static final String SHAPE = "go.shape.";
  private static final String HASH = "hash";
  private static final Pattern FIRST_WORD =
      Pattern.compile("\\*|\\[]|\\[|<-|[a-z]{3,}\\d{0,3}\\b|.?");

  static EmittedFunction of(Copy.Host host, boolean isWrapper) {
    CompilerPosition declared =
        host.offset() < 0 ? null : CompilerPosition.of(host.text(), host.offset()).wholeLine();
    List<String> shapes = declared == null ? List.of() : host.shapes();
    return new EmittedFunction(
        declared,
        isWrapper && declared == null,
        shapes.stream().map(EmittedFunction::wordFor).toList());
  }

  /** The shapes in a symbol such as {@code p.(*T[go.shape.int]).M[go.shape.string].func1}. */
  static List<String> shapesIn(String symbol) {
    List<String> shapes = new ArrayList<>();
    int depth = 0;
    for (int i = 0; i < symbol.length(); i++) {
      char c = symbol.charAt(i);
      depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
      if (depth == 1 && (c == '[' || c == ',') && symbol.startsWith(SHAPE, i + 1)) {
        shapes.add(wordFor(symbol.substring(i + 1).replace(SHAPE, "")));
      }
    }
    return shapes;
  }

  /** A literal's symbol starts with those of the functions around it, which have shapes too. */
  boolean matches(EmittedFunction emitted) {
    int extra = emitted.shapes.size() - shapes.size();
    return isAt(emitted)
        && !emitted.equals(INSTANCE_WRAPPER)
        && extra >= 0
        && IntStream.range(0, shapes.size())
            .allMatch(i -> mayStandFor(emitted.shapes.get(extra + i), shapes.get(i)));
  }

  /** The compiler abbreviates a very long type, which takes fields or methods, to a hash. */
  private static boolean mayStandFor(String emitted, String shape) {
    return emitted.equals(shape)
        || (emitted.equals(HASH) && (shape.equals("struct") || shape.equals("interface")));
  }

  boolean isAt(EmittedFunction other) {
    return Objects.equals(declared, other.declared) && isWrapper == other.isWrapper;
  }

  private static String wordFor(String type) {
    Matcher first = FIRST_WORD.matcher(type);
    String word = first.lookingAt() ? first.group() : "";
    return switch (word) {
      case "any" -> "interface";
      case "byte" -> "uint8";
      case "<-" -> "chan";
      default -> type.matches("[0-9a-f]{64}(?s).*") ? HASH : word;
    };
  }
}
