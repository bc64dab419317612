package noalias.toolchain;

import java.util.function.Consumer;
import noalias.command.Invocation;
import noalias.terminal.Layout;

/** Says now and then how far a compilation has got; on a large tree it takes minutes. */
final class CompileProgress implements Consumer<String> {
  private static final long INTERVAL_NANOS = 10_000_000_000L;

  private final Invocation invocation;
  private final int total;
  private long due = System.nanoTime() + INTERVAL_NANOS;
  private int done;

  CompileProgress(Invocation invocation, int total) {
    this.invocation = invocation;
    this.total = total;
    invocation.say("compiling " + Layout.count(total, "package"));
  }

  @Override
  public void accept(String importPath) {
    done += importPath.contains(".test") ? 0 : 1;
    if (System.nanoTime() - due >= 0) {
      due = System.nanoTime() + INTERVAL_NANOS;
      invocation.say("compiled " + done + " of " + total + " packages");
    }
  }
}
