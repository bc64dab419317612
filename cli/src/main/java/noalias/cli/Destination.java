package noalias.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import noalias.command.Arguments;
import noalias.command.CommandException;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.report.Format;
import noalias.terminal.Output;
import org.jspecify.annotations.Nullable;

/** Where results go, and in which format. */
final class Destination implements AutoCloseable {
  static final Option OUTPUT =
      Option.valued("--output", "FILE", "Write the results to FILE instead of stdout.");
  static final Option JSON = Option.toggle("--json", "The same as --format json.");

  private final Output out;
  private final @Nullable String file;

  private Destination(Output out, @Nullable String file) {
    this.out = out;
    this.file = file;
  }

  /** The flag that chooses among formats. Text is the default. */
  static Option formats(Format... formats) {
    List<String> names = Stream.of(formats).map(Format::toString).toList();
    return new Option("--format", "FORMAT", names, "One of " + String.join(", ", names) + ".");
  }

  static Format format(Option formats, Arguments arguments) {
    String name = arguments.value(formats);
    Format implied = arguments.isOn(JSON) ? Format.JSON : Format.TEXT;
    Format format = name == null ? implied : Format.valueOf(name.toUpperCase(Locale.ROOT));
    if (arguments.isOn(JSON) && format != Format.JSON) {
      throw new CommandException("--json and --format " + format + " exclude each other");
    }
    return format;
  }

  static Destination open(Arguments arguments, Invocation invocation) {
    String name = arguments.value(OUTPUT);
    if (name == null || name.equals("-")) {
      return new Destination(invocation.out(), null);
    }
    if (name.endsWith(".go")) {
      throw new CommandException("--output " + name + " names Go source; choose another name");
    }
    if (invocation.cache() != null) {
      invocation.cache().neverReplay();
    }
    try {
      Path file = invocation.resolve(name);
      Path folder = file.getParent();
      if (folder != null && !Files.exists(folder)) {
        Files.createDirectories(folder);
      }
      return new Destination(new Output(Files.newOutputStream(file)), name);
    } catch (IOException e) {
      throw new CommandException("cannot write " + name, e);
    }
  }

  Output out() {
    return out;
  }

  @Override
  public void close() {
    if (file == null) {
      out.flush();
      return;
    }
    out.close();
    IOException failure = out.failure();
    if (failure != null) {
      throw new CommandException("cannot write " + file, failure);
    }
  }
}
