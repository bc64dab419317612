package noalias.toolchain;

import noalias.load.BuildContext;
import noalias.load.env.ToolTags;
import noalias.terminal.Output;
import noalias.terminal.Printable;

/** Words the result of the probe: what was seen, why, and what to do. */
final class Diagnosis {
  private static final String STOCK_COMPILER =
      "It has a stock compiler, on which GOEXPERIMENT=runtimefreegc does nothing.";

  private static final String EXPERIMENT_IGNORED =
      "GOEXPERIMENT=runtimefreegc is set, but on a stock compiler it does nothing, although"
          + " \"go env\" echoes it.";

  private static final String EXPERIMENT_LEFT_OUT =
      "The compiler was built with the experiment, but GOEXPERIMENT leaves it out, so the"
          + " runtime lacks it. Unset GOEXPERIMENT, or add runtimefreegc to it.";

  private static final String ALLOCATOR_CHANGED =
      "The compiler was built with the experiment, yet nothing was freed. Check GODEBUG for"
          + " settings that change the allocator.";

  private static final String STALE_CACHE =
      "A stock compiler and one that frees can share a build ID, so the build cache may"
          + " serve objects from the wrong one, with no message. After a switch, run \"go clean"
          + " -cache\" or give each its own GOCACHE.";

  private static final String SANITIZERS =
      "-race, -msan and -asan turn the freeing off, so measure without them.";

  private static final int FACT_COLUMN = 16;

  private final BuildContext context;
  private final Output out;

  Diagnosis(BuildContext context, Output out) {
    this.context = context;
    this.out = out;
  }

  void printTooOld() {
    out.paragraph(
        "This toolchain does not free: " + context.toolchain() + " has no such optimization.");
    say("It came with Go 1.26, as an experiment, so first install that or a newer Go.");
    printHowToTry();
  }

  void print(Probe probe) {
    printFacts(probe);
    if (probe.frees()) {
      say("This toolchain frees outgrown arrays.");
      say(STALE_CACHE);
    } else {
      say("This toolchain does not free outgrown arrays.");
      printCause(probe);
    }
    say(SANITIZERS);
  }

  private void printFacts(Probe probe) {
    Probe.Allocations counts = probe.allocations();
    fact("toolchain", probe.version() + " " + context.goos() + "/" + context.goarch());
    fact("GOROOT", String.valueOf(context.goroot()));
    fact("GOEXPERIMENT", context.setting("GOEXPERIMENT"));
    fact("GOFLAGS", context.setting("GOFLAGS"));
    fact("compiler emits", probe.compilerFrees() ? "growsliceNoAlias" : "growslice");
    fact(
        "allocations",
        counts == null
            ? "not counted, since the probe is for another platform"
            : counts.proved() + " for 100 appends (" + counts.aliased() + " if nothing is freed)");
  }

  private void printCause(Probe probe) {
    boolean requested = ToolTags.enablesFreeing(context.setting("GOEXPERIMENT"));
    boolean built = probe.compilerFrees() || probe.version().contains(ToolTags.FREEING);
    if (!context.unmirroredFlags().isEmpty()) {
      say(
          "GOFLAGS has "
              + Printable.of(String.join(" ", context.unmirroredFlags()))
              + ", which can keep any compiler from freeing. Remove it and try again.");
    } else if (built) {
      say(requested ? ALLOCATOR_CHANGED : EXPERIMENT_LEFT_OUT);
    } else {
      say(requested ? EXPERIMENT_IGNORED : STOCK_COMPILER);
    }
    if (!built) {
      printHowToTry();
    }
  }

  /** The command is for pasting, so it is never wrapped. */
  private void printHowToTry() {
    say("To try freeing, put noalias in front of a go command:");
    out.line("");
    out.line("    noalias go test -bench . -benchmem ./...");
    say("That builds a compiler that frees, once, and leaves your toolchain as it is.");
  }

  private void say(String paragraph) {
    out.line("");
    out.paragraph(paragraph);
  }

  private void fact(String name, String value) {
    out.definition(name, FACT_COLUMN, value.isEmpty() ? "(not set)" : Printable.of(value));
  }
}
