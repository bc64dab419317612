package noalias.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import noalias.command.CommandException;
import noalias.load.BuildContext;
import org.jspecify.annotations.Nullable;

/**
 * What the user's own toolchain and settings make of a small program.
 *
 * @param version as {@code go env GOVERSION} prints it
 * @param compilerFrees whether the compiler emitted a call that frees
 * @param allocations null if the program is for another platform and cannot be run
 */
record Probe(String version, boolean compilerFrees, @Nullable Allocations allocations) {
  private static final String SOURCE = "probe.go";
  private static final String REPORT = "allocations ";

  /** The allocations for 100 appends that can be freed, and for 100 that cannot. */
  record Allocations(int proved, int aliased) {}

  /** An empty build cache ensures that this very compiler builds the probe and the runtime. */
  static Probe take(GoCommand userGo, BuildContext context) throws IOException {
    try (TempDirectory scratch = TempDirectory.create(context)) {
      Path directory = scratch.path();
      scratch.addResource(SOURCE);
      GoCommand go =
          userGo.with("GOWORK", "off").with("GOCACHE", directory.resolve("cache").toString());
      List<String> facts =
          succeed(go.in(directory, "env", "GOVERSION", "GOOS", "GOARCH", "GOHOSTOS", "GOHOSTARCH"));
      facts = facts.subList(facts.size() - 5, facts.size());
      Path program = directory.resolve(GoCommand.executable("probe"));
      String listing = "-gcflags=-S " + flagsForOwnCode(context.flag("gcflags"));
      List<String> assembly =
          succeed(go.in(directory, "build", "-a", listing, "-o", program.toString(), SOURCE));
      boolean isNative = facts.subList(1, 3).equals(facts.subList(3, 5));
      return new Probe(
          facts.get(0),
          assembly.stream().anyMatch(Probe::callsFreeingGrowslice),
          isNative ? run(program, go) : null);
    }
  }

  boolean frees() {
    return compilerFrees && (allocations == null || allocations.proved < allocations.aliased);
  }

  /** The -gcflags that asks for the assembly would otherwise hide the user's, such as -N. */
  private static String flagsForOwnCode(@Nullable String gcflags) {
    if (gcflags == null || gcflags.startsWith("-")) {
      return gcflags == null ? "" : gcflags;
    }
    return gcflags.startsWith("all=") ? gcflags.substring("all=".length()) : "";
  }

  private static boolean callsFreeingGrowslice(String line) {
    return line.contains("\truntime.growslice") && line.contains("NoAlias(SB)");
  }

  private static Allocations run(Path program, GoCommand go) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(program.toString());
    builder.environment().clear();
    builder.environment().putAll(go.environment());
    for (String line : succeed(builder)) {
      if (line.startsWith(REPORT)) {
        String[] counts = line.substring(REPORT.length()).split(" ", -1);
        return new Allocations(Integer.parseInt(counts[0]), Integer.parseInt(counts[1]));
      }
    }
    throw new CommandException("the probe ran, but printed no result");
  }

  private static List<String> succeed(ProcessBuilder builder) throws IOException {
    Subprocess.Result result = Subprocess.run(builder);
    if (result.status() != 0) {
      throw new CommandException("cannot build and run the probe: " + result.ending());
    }
    return result.lines();
  }
}
