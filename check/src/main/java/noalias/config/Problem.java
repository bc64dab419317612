package noalias.config;

import java.nio.file.Path;
import java.util.function.Function;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/**
 * Something that could not be read or checked.
 *
 * @param file null if it is about no file, or if the message names it
 * @param line starts at 1, as the column does; 0 if it is about the whole file
 */
public record Problem(@Nullable Path file, int line, int column, String message) {
  public static Problem of(String message) {
    return new Problem(null, 0, 0, message);
  }

  public static Problem in(Path file, String message) {
    return new Problem(file, 0, 0, message);
  }

  public static Problem at(SourceText text, int offset, String message) {
    return new Problem(text.path(), text.line(offset), text.column(offset), message);
  }

  /** As in {@code a.go:3:1: message}, with the file named as the front end names files. */
  public String describe(Function<Path, String> names) {
    if (file == null) {
      return message;
    }
    return names.apply(file) + (line == 0 ? "" : ":" + line + ":" + column) + ": " + message;
  }
}
