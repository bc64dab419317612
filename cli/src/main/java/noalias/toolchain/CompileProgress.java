package noalias.toolchain;

import java.util.function.Consumer;
import noalias.terminal.Layout;

/** Says now and then how far a compilation has got; on a large tree it takes minutes. */
final class CompileProgress implements Consumer<String> {
  private static final long INTERVAL_NANOS = 10_000_000_000L;

  private final Consumer<String> say;
  private final int total;
  private long due = System.nanoTime() + INTERVAL_NANOS;
  private int done;

  CompileProgress(Consumer<String> say, int total) {
    this.say = say;
    this.total = total;
    say.accept("compiling " + Layout.count(total, "package"));
  }

  @Override
  public void accept(String importPath) {
    done += importPath.contains(".test") ? 0 : 1;
    if (System.nanoTime() - due >= 0) {
      due = System.nanoTime() + INTERVAL_NANOS;
      say.accept("compiled " + done + " of " + total + " packages");
    }
  }
}
