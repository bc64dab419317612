package noalias.toolchain;

import java.util.ArrayList;
import java.util.List;
import noalias.load.BuildContext;
import noalias.terminal.Printable;

/** Words the result of the probe: what was seen, why, and what to do. */
final class Diagnosis {
  private static final String STOCK_COMPILER =
      "It has a stock compiler, on which GOEXPERIMENT=runtimefreegc does nothing.\n";

  private static final String EXPERIMENT_IGNORED =
      """
      GOEXPERIMENT=runtimefreegc is set, but on a stock compiler it does nothing,
      although "go env" echoes it.
      """;

  private static final String EXPERIMENT_LEFT_OUT =
      """
      The compiler was built with the experiment, but GOEXPERIMENT leaves it out, so
      the runtime lacks it. Unset GOEXPERIMENT, or add runtimefreegc to it.
      """;

  private static final String ALLOCATOR_CHANGED =
      """
      The compiler was built with the experiment, yet nothing was freed. Check GODEBUG
      for settings that change the allocator.
      """;

  private static final String STALE_CACHE =
      """
      A stock compiler and one that frees can share a build ID, so the build cache
      may serve objects from the wrong one, with no message. After a switch, run
      "go clean -cache" or give each its own GOCACHE.
      """;

  private static final String SANITIZERS =
      """
      -race, -msan and -asan turn the freeing off, so measure without them.
      """;

  private final BuildContext context;
  private final Probe probe;

  Diagnosis(BuildContext context, Probe probe) {
    this.context = context;
    this.probe = probe;
  }

  static List<String> tooOld(BuildContext context) {
    return List.of(
        "This toolchain does not free: " + context.toolchain() + " has no such optimization.\n",
        "It came with Go 1.26, as an experiment. " + recipe("go1.26.0"),
        STALE_CACHE);
  }

  /** Each ends with a line end. */
  List<String> paragraphs() {
    List<String> paragraphs = new ArrayList<>(List.of(facts()));
    if (probe.frees()) {
      paragraphs.add("This toolchain frees outgrown arrays.\n");
    } else {
      paragraphs.add("This toolchain does not free outgrown arrays.\n");
      paragraphs.add(cause());
    }
    paragraphs.add(STALE_CACHE);
    paragraphs.add(SANITIZERS);
    return paragraphs;
  }

  private String facts() {
    Probe.Allocations counts = probe.allocations();
    String allocations =
        counts == null
            ? "not counted, since the probe is for another platform"
            : counts.proved() + " for 100 appends (" + counts.aliased() + " if nothing is freed)";
    return fact("toolchain", probe.version() + " " + context.goos() + "/" + context.goarch())
        + fact("GOROOT", String.valueOf(context.goroot()))
        + fact("GOEXPERIMENT", context.setting("GOEXPERIMENT"))
        + fact("GOFLAGS", context.setting("GOFLAGS"))
        + fact("compiler emits", probe.compilerFrees() ? "growsliceNoAlias" : "growslice")
        + fact("allocations", allocations);
  }

  private String cause() {
    List<String> experiments = List.of(context.setting("GOEXPERIMENT").split(",", -1));
    boolean requested = experiments.contains(GoCommand.EXPERIMENT);
    boolean built = probe.compilerFrees() || probe.version().contains(GoCommand.EXPERIMENT);
    if (!context.unmirroredFlags().isEmpty()) {
      return "GOFLAGS has "
          + Printable.of(String.join(" ", context.unmirroredFlags()))
          + ", which can keep any compiler from freeing. Remove it and try again.\n"
          + (built ? "" : recipe(release()));
    }
    if (built) {
      return requested ? ALLOCATOR_CHANGED : EXPERIMENT_LEFT_OUT;
    }
    return (requested ? EXPERIMENT_IGNORED : STOCK_COMPILER) + recipe(release());
  }

  /** The tag of this release; a development tree has none. */
  private String release() {
    String version = probe.version().split("[ -]", -1)[0];
    return version.startsWith("go1") ? version : "master";
  }

  private static String recipe(String tag) {
    return "The compiler itself must be built with it:\n\n"
        + ("    git clone --depth 1 --branch "
            + tag
            + " https://go.googlesource.com/go ~/go-free\n")
        + "    cd ~/go-free/src && GOEXPERIMENT=runtimefreegc ./make.bash\n"
        + "    export PATH=~/go-free/bin:$PATH GOTOOLCHAIN=local\n\n"
        + "After that, \"go version\" says X:runtimefreegc. On Windows, run make.bat.\n";
  }

  private static String fact(String name, String value) {
    return name
        + " ".repeat(16 - name.length())
        + (value.isEmpty() ? "(not set)" : Printable.of(value))
        + "\n";
  }
}
