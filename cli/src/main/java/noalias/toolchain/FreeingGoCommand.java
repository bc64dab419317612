package noalias.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.CommandException;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.load.BuildContext;
import noalias.load.disk.Disk;
import noalias.load.env.GoFlags;

/** {@code noalias go}: the go command, with a compiler that frees and a build cache of its own. */
public final class FreeingGoCommand implements Command {
  private static final String PURPOSE = "\"noalias go\"";

  @Override
  public String operands() {
    return "ARGS...";
  }

  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    List<String> words = arguments.operands();
    if (words.isEmpty()) {
      throw new CommandException(
          "name a go command, as in \"noalias go test -bench . ./...\""
              + (Files.isDirectory(invocation.resolve("go"))
                  ? "; to check the directory go, write ./go"
                  : ""));
    }
    GoFlags given = GoArguments.flagsOf(words);
    BuildContext context = contextOf(directoryOf(given, invocation), invocation);
    GoFlags flags = new GoFlags(context.setting("GOFLAGS")).followedBy(given);
    FreeingCompiler compiler = new FreeingCompiler(context, PURPOSE);
    Map<String, String> variables = compiler.experimentVariables();
    if (!context.compilerFrees()) {
      refuseOtherWrapper(given.value("toolexec") != null, flags, compiler);
      compiler.build(invocation::say);
      variables.put("GOFLAGS", (context.setting("GOFLAGS") + " " + compiler.flag()).strip());
    }
    for (String flag : flags.againstFreeing()) {
      invocation.say(flag + " turns freeing off, so nothing is freed in this run");
    }
    // Another toolchain would be given this one's compiler.
    GoCommand go = GoCommand.asUser(context, PURPOSE).with(variables).with("GOTOOLCHAIN", "local");
    String script = invocation.environment().get(GoProcess.SCRIPT_VARIABLE);
    if (script == null) {
      return GoProcess.run(go, words, invocation);
    }
    GoProcess.writeScript(go, invocation.environment(), Path.of(script));
    return ExitStatus.OK;
  }

  private static Path directoryOf(GoFlags given, Invocation invocation) {
    String named = given.value("C");
    Path directory = named == null ? invocation.workingDirectory() : invocation.resolve(named);
    // The go command words the error for a directory that is not there.
    return Files.isDirectory(directory)
        ? Disk.realOrSame(directory)
        : invocation.workingDirectory();
  }

  /** The go command first downloads the toolchain that the module asks for, as it would anyway. */
  private static BuildContext contextOf(Path directory, Invocation invocation) throws IOException {
    BuildContext context = invocation.contexts().of(directory, List.of());
    if (context.hasWantedToolchain()) {
      return context;
    }
    ProcessBuilder version =
        GoCommand.asUser(context, PURPOSE)
            .in(directory, "version")
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    Consumer<String> passOn =
        line -> {
          invocation.err().line(line);
          invocation.err().flush();
        };
    if (Subprocess.stream(version, passOn) != 0) {
      throw new CommandException("the go command cannot get the toolchain that it needs here");
    }
    return BuildContext.detect(directory, invocation.environment(), List.of());
  }

  /** The go command takes only one. Ours is in GOFLAGS when "noalias go" has started this run. */
  private static void refuseOtherWrapper(boolean given, GoFlags flags, FreeingCompiler compiler) {
    String wrapper = flags.value("toolexec");
    if (wrapper != null && !wrapper.equals(compiler.toolexec()) && (given || !wrapper.isEmpty())) {
      throw new CommandException(
          "remove -toolexec="
              + wrapper
              + (given ? "" : " from GOFLAGS")
              + ": it would replace the -toolexec that swaps in the compiler that frees");
    }
  }
}
