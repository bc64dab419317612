package noalias.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import noalias.command.Invocation;
import noalias.parse.GoParser;
import noalias.source.SourceText;

/** Finds the toolchain and loads the parser on another core, while the flags are read. */
public final class HeadStart implements Runnable {
  private static final String SAMPLE = "package p\nfunc f(s []int) { s = append(s, 1) }\n";

  private final Invocation invocation;

  public HeadStart(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public void run() {
    try {
      invocation.contexts().of(invocation.workingDirectory(), List.of());
      GoParser.parse(new SourceText(invocation.resolve("p.go"), SAMPLE.getBytes(UTF_8)));
    } catch (RuntimeException | Error e) {
      // The run meets the same failure itself, and reports it.
    }
  }
}
