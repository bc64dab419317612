package noalias.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import noalias.command.Invocation;
import noalias.load.BuildContext;
import noalias.parse.GoParser;
import noalias.source.SourceText;
import org.jspecify.annotations.Nullable;

/** Finds the toolchain and loads the parser on another core, while the flags are read. */
public final class HeadStart implements Runnable {
  private static final String SAMPLE = "package p\nfunc f(s []int) { s = append(s, 1) }\n";

  private final CountDownLatch detected = new CountDownLatch(1);
  private volatile @Nullable Invocation invocation;
  private volatile @Nullable BuildContext withoutTags;

  public void begin(Invocation invocation) {
    this.invocation = invocation;
    if (Workers.start(this) == null) {
      detected.countDown();
    }
  }

  @Override
  public void run() {
    try {
      Invocation begun = invocation;
      if (begun != null) {
        withoutTags = detect(begun, List.of());
        detected.countDown();
        GoParser.parse(new SourceText(begun.resolve("p.go"), SAMPLE.getBytes(UTF_8)));
      }
    } catch (RuntimeException | Error e) {
      // The run meets the same failure itself, and reports it.
      detected.countDown();
    }
  }

  BuildContext context(Invocation invocation, List<String> tags) {
    if (tags.isEmpty() && this.invocation != null) {
      try {
        detected.await();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    BuildContext ready = withoutTags;
    return tags.isEmpty() && ready != null ? ready : detect(invocation, tags);
  }

  private static BuildContext detect(Invocation invocation, List<String> tags) {
    return BuildContext.detect(invocation.workingDirectory(), invocation.environment(), tags);
  }
}
