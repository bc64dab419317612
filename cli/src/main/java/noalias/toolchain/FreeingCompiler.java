package noalias.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import noalias.command.CommandException;
import noalias.load.BuildContext;
import noalias.load.UserCache;
import noalias.load.env.ToolTags;
import noalias.load.version.Releases;

/**
 * The user's compiler, rebuilt with the experiment on. It lives in the user's cache directory with
 * a build cache of its own, and is swapped in by {@code -toolexec}.
 */
public final class FreeingCompiler {
  private final BuildContext context;
  private final GoCommand go;
  private final Path home;

  /** Builds nothing yet. {@code purpose} names the command that needs it, for messages. */
  FreeingCompiler(BuildContext context, String purpose) throws IOException {
    this.context = context;
    this.go = GoCommand.of(context, purpose);
    if (!Releases.canFree(context.toolchain())) {
      throw new CommandException(
          purpose + " needs Go 1.26 or newer: " + context.toolchain() + " cannot free arrays");
    }
    Path cache = UserCache.of(context);
    if (cache == null) {
      throw new CommandException(purpose + " finds no cache directory; name one in NOALIAS_CACHE");
    }
    this.home = cache.resolve("compilers").resolve(context.toolchain() + "-" + identity(go));
  }

  /** Builds it if this toolchain has none yet, telling {@code progress} how far it is. */
  public static FreeingCompiler obtain(BuildContext context, Consumer<String> progress)
      throws IOException {
    FreeingCompiler compiler = new FreeingCompiler(context, "verify");
    compiler.build(progress);
    return compiler;
  }

  void build(Consumer<String> progress) {
    new CompilerBuild(go, home, progress).runUnlessDone(context.toolchain());
  }

  /** The variables under which the go command compiles with it. They replace the user's GOFLAGS. */
  public Map<String, String> variables() {
    Map<String, String> variables = experimentVariables();
    variables.put("GOFLAGS", flag());
    return variables;
  }

  /** All that a toolchain needs whose own compiler frees. */
  Map<String, String> experimentVariables() {
    String own = context.setting("GOEXPERIMENT");
    Map<String, String> variables = new HashMap<>();
    variables.put(
        "GOEXPERIMENT",
        ToolTags.enablesFreeing(own) ? own : own + (own.isEmpty() ? "" : ",") + ToolTags.FREEING);
    variables.put("GOCACHE", home.resolve("build-cache").toString());
    variables.put("GOCACHEPROG", "");
    return variables;
  }

  /** The word for GOFLAGS that swaps it in. */
  String flag() {
    return quoted("-toolexec=" + toolexec(), '"');
  }

  /** The value of {@code -toolexec} that swaps it in. */
  String toolexec() {
    return quoted(home.resolve(CompilerBuild.WRAPPER).toString(), '\'');
  }

  /** The toolchain's go command, which knows nothing of this compiler. */
  GoCommand plainGo() {
    return go;
  }

  /** Changes when the toolchain is replaced or rebuilt, and when the wrapper is. */
  private static String identity(GoCommand go) throws IOException {
    Path program = go.program().toRealPath();
    String facts = program + " " + Files.size(program) + " " + Files.getLastModifiedTime(program);
    CRC32 sum = new CRC32();
    sum.update(facts.getBytes(UTF_8));
    sum.update(TempDirectory.resource(CompilerBuild.WRAPPER_SOURCE));
    return Long.toHexString(sum.getValue());
  }

  /** GOFLAGS and -toolexec are each split at spaces outside quotes, and know no escapes. */
  private String quoted(String word, char quote) {
    if (word.contains(" ") && word.indexOf(quote) >= 0) {
      throw new CommandException(
          "the go command cannot run a tool in "
              + home
              + ", whose path has both a space and a quote; name another directory in"
              + " NOALIAS_CACHE");
    }
    return word.contains(" ") ? quote + word + quote : word;
  }
}
