package noalias.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import noalias.command.CommandException;
import noalias.load.BuildContext;
import noalias.load.version.Releases;

/**
 * The user's compiler, rebuilt with the experiment on. It lives in the user's cache directory with
 * a build cache of its own, and is swapped in by {@code -toolexec}.
 */
public final class FreeingCompiler {
  private static final String WRAPPER_SOURCE = "toolexec.go";
  private static final String WRAPPER = GoCommand.executable("toolexec");
  private static final String LIST_EXPORT = "golistexportnewformat";

  private final Path home;
  private final GoCommand go;
  private final String experiments;

  private FreeingCompiler(Path home, GoCommand go, String experiments) {
    this.home = home;
    this.go = go;
    this.experiments = experiments;
  }

  /** Builds it if this toolchain has none yet, telling {@code progress} so. */
  public static FreeingCompiler obtain(BuildContext context, Consumer<String> progress) {
    GoCommand go = GoCommand.of(context, "verify").with("GOCACHEPROG", "");
    if (!Releases.canFree(context.toolchain())) {
      throw new CommandException(
          "verify needs Go 1.26 or newer: " + context.toolchain() + " cannot free arrays");
    }
    Path cache = userCache(context);
    try {
      Path home = cache.resolve("compilers").resolve(context.toolchain() + "-" + identity(go));
      if (!Files.exists(home.resolve(WRAPPER))) {
        progress.accept(
            "building a "
                + context.toolchain()
                + " compiler that frees, in "
                + home
                + "; this takes a minute or two, once");
        build(go, home);
      }
      return new FreeingCompiler(home, go, experiments(context));
    } catch (IOException e) {
      throw new CommandException("cannot build the compiler in " + cache, e);
    }
  }

  /** The variables under which the go command of this toolchain compiles with it. */
  public Map<String, String> variables() {
    String flag = "-toolexec=" + quoted(home.resolve(WRAPPER).toString(), '\'');
    return Map.of(
        "GOEXPERIMENT", experiments,
        "GOCACHE", home.resolve("build-cache").toString(),
        "GOFLAGS", quoted(flag, '"'));
  }

  GoCommand go() {
    GoCommand freeing = go;
    for (Map.Entry<String, String> variable : variables().entrySet()) {
      freeing = freeing.with(variable.getKey(), variable.getValue());
    }
    return freeing;
  }

  /** From Go 1.28, {@code go list -export} runs the compiler only with one experiment off. */
  private static String experiments(BuildContext context) {
    String own = context.setting("GOEXPERIMENT");
    boolean skipsCompiler = Releases.defaultExperiments(context.toolchain()).contains(LIST_EXPORT);
    return (own.isEmpty() ? "" : own + ",")
        + (skipsCompiler ? "no" + LIST_EXPORT + "," : "")
        + GoCommand.EXPERIMENT;
  }

  /** The wrapper is moved into place last, so that a run that finds it finds all. */
  private static void build(GoCommand go, Path home) throws IOException {
    try (TempDirectory scratch = TempDirectory.createIn(home)) {
      scratch.addResource(WRAPPER_SOURCE);
      GoCommand host =
          go.with("GOENV", "off")
              .with("GOWORK", "off")
              .with("GOOS", "")
              .with("GOARCH", "")
              .with("GOFLAGS", "-pgo=off")
              .with("CGO_ENABLED", "0")
              .with("GOEXPERIMENT", GoCommand.EXPERIMENT)
              .with("GOCACHE", scratch.path().resolve("cache").toString());
      for (String source : List.of("cmd/compile", WRAPPER_SOURCE)) {
        String program = source.equals(WRAPPER_SOURCE) ? WRAPPER : GoCommand.executable("compile");
        Subprocess.Result result =
            Subprocess.run(host.in(scratch.path(), "build", "-o", program, source));
        if (result.status() != 0) {
          throw new CommandException("go build " + source + " failed: " + result.ending());
        }
        Files.move(
            scratch.path().resolve(program), home.resolve(program), StandardCopyOption.ATOMIC_MOVE);
      }
    }
  }

  /** Changes when the toolchain is replaced or rebuilt, and when the wrapper is. */
  private static String identity(GoCommand go) throws IOException {
    Path program = go.goroot().resolve("bin").resolve(GoCommand.executable("go")).toRealPath();
    String facts =
        program
            + " "
            + Files.size(program)
            + " "
            + Files.getLastModifiedTime(program)
            + new String(TempDirectory.resource(WRAPPER_SOURCE), UTF_8);
    return UUID.nameUUIDFromBytes(facts.getBytes(UTF_8)).toString().substring(0, 8);
  }

  private static Path userCache(BuildContext context) {
    String system = System.getProperty("os.name", "");
    String home = context.setting("HOME");
    String base;
    if (!context.setting("NOALIAS_CACHE").isEmpty()) {
      return context.workingDirectory().resolve(context.setting("NOALIAS_CACHE"));
    } else if (system.startsWith("Windows")) {
      base = context.setting("LOCALAPPDATA");
    } else if (!system.startsWith("Mac") && !context.setting("XDG_CACHE_HOME").isEmpty()) {
      base = context.setting("XDG_CACHE_HOME");
    } else {
      base =
          home.isEmpty() ? "" : home + (system.startsWith("Mac") ? "/Library/Caches" : "/.cache");
    }
    if (!Path.of(base).isAbsolute()) {
      throw new CommandException("verify finds no cache directory; name one in NOALIAS_CACHE");
    }
    return Path.of(base, "noalias");
  }

  /** GOFLAGS and -toolexec are each split at spaces outside quotes, and know no escapes. */
  private static String quoted(String word, char quote) {
    return word.contains(" ") ? quote + word + quote : word;
  }
}
