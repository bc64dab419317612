package noalias.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import noalias.command.Arguments;
import noalias.command.CommandException;
import noalias.command.Invocation;
import noalias.command.Option;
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

  /** The flag that chooses among formats, of which the first is the default. */
  static Option formats(String... formats) {
    String description = "One of " + String.join(", ", formats) + ".";
    return new Option("--format", "FORMAT", List.of(formats), description);
  }

  static String format(Option formats, Arguments arguments) {
    String format = arguments.value(formats);
    if (!arguments.isOn(JSON)) {
      return format == null ? formats.choices().get(0) : format;
    } else if (format != null && !format.equals("json")) {
      throw new CommandException("--json and --format " + format + " exclude each other");
    }
    return "json";
  }

  static Destination open(Arguments arguments, Invocation invocation) {
    String name = arguments.value(OUTPUT);
    if (name == null || name.equals("-")) {
      return new Destination(invocation.out(), null);
    }
    if (name.endsWith(".go")) {
      throw new CommandException("--output " + name + " names Go source; choose another name");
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
