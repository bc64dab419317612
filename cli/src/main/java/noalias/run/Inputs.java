package noalias.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.check.snapshot.ConfiguredFile;
import noalias.check.snapshot.Profiles;
import noalias.check.snapshot.Request;
import noalias.check.snapshot.Snapshot;
import noalias.command.Arguments;
import noalias.command.CommandException;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.config.Configuration;
import noalias.config.Configurations;
import noalias.config.Key;
import noalias.config.Layer;
import noalias.load.BuildContext;
import noalias.load.disk.Disk;
import noalias.profile.match.Hotspots;
import org.jspecify.annotations.Nullable;

/** Turns the flags that choose files and settings, and stdin, into a request for a snapshot. */
public final class Inputs {
  private static final Option TAGS = Option.valued("--tags", "TAG,...", "Build tags, as for go.");
  private static final Option TESTS = Option.toggle("--tests", "Include _test.go files.");
  private static final Option GENERATED = Option.toggle("--generated", "Include generated files.");
  private static final Option EXCLUDE =
      Option.valued("--exclude", "GLOB", "Leave out matching files and directories.");
  private static final Option STDIN_FILENAME =
      Option.valued("--stdin-filename", "FILE", "Check stdin as if it were saved as FILE.");
  private static final Option CONFIG =
      Option.valued("--config", "FILE", "Read this configuration, not the nearest.");
  private static final Option NO_CONFIG = Option.toggle("--no-config", "Read no configuration.");
  private static final Option NO_CACHE =
      Option.toggle("--no-cache", "Neither read nor write the results of earlier runs.");

  public static final Option PROFILE =
      Option.valued(
          "--profile", "FILE", "Read a pprof heap profile, or - for stdin; may be repeated.");

  public static final Option BASE =
      Option.valued("--base", "FILE", "Subtract this earlier profile of the same process.");

  /** For a run that is about what a program allocates, which is mostly in old code. */
  public static final Map<Key, List<String>> WITH_OLD_CODE = Map.of(Key.NEW_FROM_REV, List.of(""));

  /** For the commands that count every site, whatever a configuration file says. */
  public static final Map<Key, List<String>> WITH_GENERATED =
      Map.of(Key.GENERATED, List.of("true"));

  private final Invocation invocation;
  private final Configurations configurations;
  private final Configuration configuration;
  private final @Nullable String stdinName;
  private byte[] buffer = {};
  private @Nullable Profiles profiles;

  /** {@code implied} stands for flags that are not given. */
  public Inputs(Arguments arguments, Invocation invocation, Map<Key, List<String>> implied) {
    this.invocation = invocation;
    Layer flags = new Layer(invocation.workingDirectory(), settings(arguments, implied));
    String named = arguments.value(CONFIG);
    if (arguments.isOn(NO_CONFIG)) {
      configurations = Configurations.withoutFiles(flags);
    } else if (named != null) {
      configurations = Configurations.from(invocation.resolve(named), flags);
    } else {
      configurations = Configurations.nearest(flags);
    }
    this.configuration = configurations.of(invocation.workingDirectory());
    this.stdinName = arguments.value(STDIN_FILENAME);
    if (stdinName != null) {
      buffer = readStdin(stdinName, invocation);
    }
  }

  /** A command's own flags, and then those that select files. */
  public static List<Option> flags(Option... own) {
    List<Option> flags = new ArrayList<>(List.of(own));
    flags.addAll(
        List.of(TAGS, TESTS, GENERATED, EXCLUDE, STDIN_FILENAME, CONFIG, NO_CONFIG, NO_CACHE));
    return flags;
  }

  /** The same for a command that runs the compiler, which reads only what is saved. */
  public static List<Option> flagsWithoutStdin(Option... own) {
    List<Option> flags = flags(own);
    flags.removeIf(flag -> flag.name().equals(STDIN_FILENAME.name()));
    return flags;
  }

  /** That of the working directory. */
  Configuration configuration() {
    return configuration;
  }

  /** That of the working directory. */
  public BuildContext context() {
    return invocation.contexts().of(invocation.workingDirectory(), configuration.words(Key.TAGS));
  }

  public boolean readsStdin() {
    return stdinName != null;
  }

  /** What stdin held. */
  byte[] buffer() {
    return buffer;
  }

  void replaceBuffer(byte[] text) {
    buffer = text;
  }

  public Pass select(List<String> patterns) {
    return select(patterns, Request.Origin.USER);
  }

  /** Each call reads the disk anew. */
  public Pass select(List<String> patterns, Request.Origin origin) {
    Request request =
        new Request(
            invocation.workingDirectory(),
            effective(patterns),
            origin,
            configurations,
            invocation.contexts(),
            buffers());
    return new Pass(
        Snapshot.take(request), this::profiles, origin != Request.Origin.HOOK, invocation);
  }

  /**
   * Null without a profile. A slice's appends may be anywhere in the package, so all of it counts.
   */
  public @Nullable Hotspots hotspotsAround(Path file) {
    List<String> patterns = List.of(Disk.parent(file).toString(), file.toString());
    return profiles() == null ? null : select(readsStdin() ? List.of() : patterns).hotspots();
  }

  /** All that go test would build for these patterns. */
  public List<ConfiguredFile> everyFile(List<String> patterns) {
    return select(patterns, Request.Origin.GO_TEST).snapshot().subjects();
  }

  /** These files and directories with their tests, whatever a configuration leaves out. */
  Pass selectWhole(Collection<Path> paths) {
    Path directory = invocation.workingDirectory();
    List<String> on = List.of("true");
    Layer all =
        new Layer(
            directory,
            Map.of(Key.TAGS, configuration.words(Key.TAGS), Key.TESTS, on, Key.GENERATED, on));
    Request request =
        new Request(
            directory,
            paths.stream().map(Path::toString).toList(),
            Request.Origin.USER,
            Configurations.withoutFiles(all),
            invocation.contexts(),
            buffers());
    return new Pass(Snapshot.take(request), this::profiles, false, invocation);
  }

  private Map<Path, byte[]> buffers() {
    return stdinName == null ? Map.of() : Map.of(invocation.resolve(stdinName), buffer);
  }

  /** These stand in for any that the flags or the configuration name. */
  public void replaceProfiles(Profiles recorded) {
    profiles = recorded;
  }

  private @Nullable Profiles profiles() {
    profiles =
        profiles != null
            ? profiles
            : Profiles.of(configuration, readsStdin() ? null : invocation.in());
    return profiles;
  }

  private static Map<Key, List<String>> settings(
      Arguments arguments, Map<Key, List<String>> implied) {
    Map<Key, List<String>> settings = new HashMap<>(implied);
    if (arguments.values(PROFILE).stream().anyMatch(name -> !name.isEmpty())) {
      settings.putAll(WITH_OLD_CODE);
    }
    for (Key key : Key.values()) {
      Option flag = Option.toggle("--" + key.id(), "");
      if (arguments.value(flag) != null) {
        settings.put(
            key,
            switch (key.form()) {
              case WORDS, RULES -> arguments.words(flag);
              case GLOBS -> globs(arguments.values(flag));
              default -> arguments.values(flag);
            });
      }
    }
    return settings;
  }

  private static List<String> globs(List<String> lists) {
    List<String> globs = new ArrayList<>();
    for (String list : lists) {
      // Between braces a comma belongs to the glob.
      globs.addAll(list.contains("{") ? List.of(list) : List.of(list.split(",", -1)));
    }
    return globs;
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
}
