package noalias.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import noalias.command.Arguments;
import noalias.command.CommandException;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.config.Configuration;
import noalias.config.ConfigurationFile;
import noalias.config.Exclusion;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.Loader;
import noalias.load.SelectedFiles;
import noalias.report.FileNames;
import org.jspecify.annotations.Nullable;

/** Which files a run is about, going by its flags and its configuration file. */
public final class Scope {
  private static final Option TAGS = Option.valued("--tags", "TAG,...", "Build tags, as for go.");
  private static final Option TESTS = Option.toggle("--tests", "Include _test.go files.");
  private static final Option GENERATED = Option.toggle("--generated", "Include generated files.");
  private static final Option EXCLUDE =
      Option.valued("--exclude", "GLOB", "Leave out matching files and directories.");
  private static final Option STDIN_FILENAME =
      Option.valued("--stdin-filename", "FILE", "Check stdin as if it were saved as FILE.");
  private static final Option CONFIG =
      Option.valued("--config", "FILE", "Read FILE instead of the nearest .noalias.toml.");
  private static final Option NO_CONFIG = Option.toggle("--no-config", "Read no configuration.");

  public static final List<Option> OPTIONS =
      List.of(TAGS, TESTS, GENERATED, EXCLUDE, STDIN_FILENAME, CONFIG, NO_CONFIG);

  private final Arguments arguments;
  private final Invocation invocation;
  private final Configuration configuration;
  private final List<Exclusion> exclusions;
  private final BuildContext context;
  private final @Nullable String stdinName;
  private byte[] buffer = {};

  public Scope(Arguments arguments, Invocation invocation, HeadStart headStart) {
    this.arguments = arguments;
    this.invocation = invocation;
    this.configuration = readConfiguration(arguments, invocation);
    this.exclusions = new ArrayList<>(configuration.exclude());
    for (String globs : arguments.values(EXCLUDE)) {
      // Between braces a comma belongs to the glob.
      for (String glob : globs.contains("{") ? new String[] {globs} : globs.split(",", -1)) {
        exclusions.add(new Exclusion(invocation.workingDirectory(), glob));
      }
    }
    this.stdinName = arguments.value(STDIN_FILENAME);
    if (stdinName != null) {
      buffer = readStdin(stdinName, invocation);
    }
    List<String> tags =
        arguments.value(TAGS) == null ? configuration.tags() : arguments.words(TAGS);
    this.context = headStart.context(invocation, tags);
  }

  private static Configuration readConfiguration(Arguments arguments, Invocation invocation) {
    if (arguments.isOn(NO_CONFIG)) {
      return Configuration.DEFAULT;
    }
    String named = arguments.value(CONFIG);
    if (named != null) {
      return ConfigurationFile.read(invocation.resolve(named), named);
    }
    Path start = invocation.workingDirectory();
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      Path file = folder.resolve(Configuration.FILE_NAME);
      if (Files.exists(file)) {
        return ConfigurationFile.read(file, new FileNames(start).of(file));
      }
    }
    return Configuration.DEFAULT;
  }

  private static byte[] readStdin(String name, Invocation invocation) {
    if (!name.endsWith(".go")) {
      throw new CommandException("--stdin-filename " + name + " is not a .go file");
    }
    try {
      return invocation.in().readAllBytes();
    } catch (IOException e) {
      throw new CommandException("cannot read stdin", e);
    }
  }

  public BuildContext context() {
    return context;
  }

  public Configuration configuration() {
    return configuration;
  }

  public boolean generated(boolean byDefault) {
    return arguments.isOn(GENERATED, byDefault || configuration.generated());
  }

  public boolean readsStdin() {
    return stdinName != null;
  }

  /** What stdin held. */
  public byte[] buffer() {
    return buffer;
  }

  public void replaceBuffer(byte[] text) {
    buffer = text;
  }

  public Workspace select(List<String> patterns) {
    return select(patterns, false, null);
  }

  /** Each call reads the disk anew. {@code wanted} narrows the selection further. */
  public Workspace select(List<String> patterns, boolean hook, @Nullable Predicate<Path> wanted) {
    Loader loader = newLoader();
    boolean tests = arguments.isOn(TESTS, configuration.tests());
    List<String> named = hook ? HookFiles.reachable(patterns, invocation) : effective(patterns);
    SelectedFiles selection =
        hook && named.isEmpty()
            ? new SelectedFiles(List.of(), List.of())
            : loader.select(named, tests);
    List<GoFile> files = new ArrayList<>();
    for (GoFile file : selection.files()) {
      if (!isExcluded(file.path()) && (wanted == null || wanted.test(file.path()))) {
        files.add(file);
      }
    }
    return new Workspace(invocation, loader, new SelectedFiles(files, selection.errors()), hook);
  }

  /** One file that the user asks about, whatever would otherwise leave it out. */
  public Workspace selectOne(String file) {
    Loader loader = newLoader();
    SelectedFiles selection = loader.select(effective(List.of(file)), file.endsWith("_test.go"));
    return new Workspace(invocation, loader, selection, false);
  }

  private Loader newLoader() {
    Loader loader = new Loader(context);
    if (stdinName != null) {
      loader.overlay(invocation.resolve(stdinName), buffer);
    }
    return loader;
  }

  private List<String> effective(List<String> patterns) {
    if (stdinName == null) {
      if (patterns.contains("-")) {
        throw new CommandException("to check stdin, name it with --stdin-filename");
      }
      return patterns;
    }
    for (String pattern : patterns) {
      if (!pattern.equals("-")
          && !invocation.resolve(pattern).equals(invocation.resolve(stdinName))) {
        throw new CommandException("--stdin-filename checks one file, so drop " + pattern);
      }
    }
    return List.of(stdinName);
  }

  private boolean isExcluded(Path file) {
    for (Exclusion exclusion : exclusions) {
      if (exclusion.matches(file)) {
        return true;
      }
    }
    return false;
  }
}
