package noalias.cli;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import noalias.analysis.Crash;
import noalias.cache.Cache;
import noalias.cache.CachedRun;
import noalias.check.snapshot.Workers;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.CommandException;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.config.ProblemException;
import noalias.load.disk.Disk;
import noalias.report.FileNames;
import noalias.run.HeadStart;
import noalias.terminal.Output;
import org.jspecify.annotations.Nullable;

/** The entry point: picks the command, runs it, and turns every failure into a message. */
public final class Main implements Runnable {
  private final List<String> args;
  private final Supplier<@Nullable Cache> cache;
  private Invocation invocation;
  private int status = ExitStatus.ERROR;

  private Main(List<String> args, Invocation invocation, Supplier<@Nullable Cache> cache) {
    this.cache = cache;
    this.args = args;
    this.invocation = invocation;
  }

  public static void main(String[] args) {
    Map<String, String> environment = userEnvironment();
    Map<String, String> display = new HashMap<>(environment);
    display.compute("COLUMNS", (name, own) -> System.getProperty("noalias.columns", own));
    Output out = new Output(new FileOutputStream(FileDescriptor.out), isTerminal("1"), display);
    Output err = new Output(new FileOutputStream(FileDescriptor.err), isTerminal("2"), display);
    Path workingDirectory = Path.of("").toAbsolutePath();
    Invocation invocation = new Invocation(workingDirectory, environment, System.in, out, err);
    System.exit(
        run(List.of(args), invocation, () -> Cache.ofThisProcess(workingDirectory, environment)));
  }

  /** As it was before the launcher set the locale for Java. */
  private static Map<String, String> userEnvironment() {
    String locale = System.getProperty("noalias.userLocale");
    if (locale == null) {
      return System.getenv();
    }
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.compute("LC_ALL", (name, ours) -> locale.equals("unset") ? null : locale);
    return environment;
  }

  /** Runs a command line, and returns its exit status. */
  static int run(List<String> args, Invocation invocation, Supplier<@Nullable Cache> cache) {
    Main main = new Main(args, invocation, cache);
    Thread thread = Workers.start(main);
    if (thread == null) {
      invocation.say(
          "cannot start a thread; raise the limit on address space (ulimit -v) or on processes"
              + " (ulimit -u)");
      invocation.err().flush();
      return ExitStatus.ERROR;
    }
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return main.status;
  }

  @Override
  public void run() {
    try {
      status = dispatch();
    } catch (CommandException e) {
      invocation.say(String.valueOf(e.getMessage()));
    } catch (ProblemException e) {
      invocation.say(e.problem().describe(new FileNames(invocation.workingDirectory())::of));
    } catch (InvalidPathException e) {
      invocation.say(e.getInput() + ": not a file name here: " + e.getReason());
    } catch (FileSystemException e) {
      invocation.say(e.getFile() + ": " + Disk.reason(e));
    } catch (IOException e) {
      invocation.say(String.valueOf(e.getMessage()));
    } catch (RuntimeException | Error e) {
      invocation.say(Crash.describe(e));
    }
    invocation.out().flush();
    IOException failure = invocation.out().failure();
    if (failure != null && !invocation.out().isClosedPipe()) {
      invocation.say("cannot write the output: " + Disk.reason(failure));
      status = ExitStatus.ERROR;
    }
    invocation.err().flush();
  }

  private int dispatch() throws IOException {
    List<String> words = new ArrayList<>(args);
    if (!words.isEmpty() && words.get(0).equals("help")) {
      words.set(0, Option.HELP.name());
    }
    if (VetProtocol.isSpokenIn(words)) {
      return VetProtocol.answer(words, invocation);
    } else if (isForGo(words)) {
      Arguments all = new Arguments(Map.of(), words.subList(1, words.size()));
      return Subcommand.GO.create().run(all, invocation);
    }
    Cache where = mayBeCached(words) ? cache.get() : null;
    invocation = where == null ? invocation : invocation.cachedIn(where, words);
    CachedRun cached = invocation.cache();
    if (cached == null) {
      return runCommand(words);
    }
    Integer replayed = cached.replay(invocation.out()::writeBytes, invocation.err()::writeBytes);
    if (replayed != null) {
      return replayed;
    }
    invocation.out().copyTo(piece -> cached.transcript().add(false, piece));
    invocation.err().copyTo(piece -> cached.transcript().add(true, piece));
    int result = runCommand(words);
    invocation.out().flush();
    invocation.err().flush();
    if (invocation.out().failure() == null && invocation.err().failure() == null) {
      cached.finish(result);
    }
    return result;
  }

  /**
   * Asked before the flags are parsed, which takes longer than a replay. A few files are checked
   * faster than an entry is kept.
   */
  private boolean mayBeCached(List<String> words) {
    for (String word : words) {
      if (word.equals("--no-cache") || (word.endsWith(".go") && isFile(word))) {
        return false;
      }
    }
    return words.isEmpty() || Subcommand.named(words.get(0)) == null;
  }

  private boolean isFile(String name) {
    Path path = Disk.resolve(invocation.workingDirectory(), name);
    return path != null && Disk.isRegularFile(path);
  }

  private int runCommand(List<String> words) throws IOException {
    Workers.start(new HeadStart(invocation));
    ParsedCommand parsed = ParsedCommand.of(words);
    Subcommand subcommand = parsed.subcommand();
    if (subcommand != null) {
      // Flags stood before its name.
      invocation.stopCaching();
    }
    Command command = parsed.command();
    Arguments arguments = parsed.arguments();
    if (arguments.isOn(Option.HELP)) {
      Help.print(subcommand, command, invocation.out());
      return ExitStatus.OK;
    }
    if (subcommand != null || arguments.operands().isEmpty()) {
      return command.run(arguments, invocation);
    }
    String firstPattern = arguments.operands().get(0);
    MistakenCommands.refuseForeign(firstPattern, invocation);
    int result = command.run(arguments, invocation);
    if (result == ExitStatus.ERROR) {
      MistakenCommands.suggestNearest(firstPattern, invocation);
    }
    return result;
  }

  /** Every word after {@code go} is the go command's, unless the first asks for our help. */
  private static boolean isForGo(List<String> words) {
    return words.size() > 1
        && Subcommand.named(words.get(0)) == Subcommand.GO
        && !List.of("-h", "-help", "--help").contains(words.get(1));
  }

  /** Java 17 cannot tell one stream from another, so the launcher lists the descriptors. */
  private static boolean isTerminal(String descriptor) {
    String terminals = System.getProperty("noalias.terminals");
    return terminals == null
        ? isTerminal(Console.class, System.console())
        : terminals.contains(descriptor);
  }

  /** From Java 22 there may be a console with no terminal, and a new method tells. */
  static <T> boolean isTerminal(Class<T> type, @Nullable T console) {
    try {
      return console != null && (Boolean) type.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }
}
