package noalias.check;

import static noalias.terminal.Layout.count;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import noalias.command.CommandException;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.edit.SourceWriter;
import noalias.finding.Extent;
import noalias.git.Changes;
import noalias.report.FileNames;
import noalias.run.Scope;
import noalias.run.Workspace;
import noalias.suppress.Suppressions;
import noalias.terminal.Output;
import noalias.terminal.Progress;
import org.jspecify.annotations.Nullable;

/** One run of the main command, in any of its modes. */
public final class Check {
  /** A fix changes a function's cost, and so perhaps what is inlined in other files. */
  private static final int MOST_ROUNDS = 5;

  private final CheckOptions options;
  private final Scope scope;
  private final Invocation invocation;
  private final Set<Path> fixedFiles = new HashSet<>();
  private final Map<Path, String> unwritten = new LinkedHashMap<>();
  private int fixes;
  private @Nullable Changes changes;
  private Workspace workspace;

  public Check(CheckOptions options, Scope scope, Invocation invocation) {
    this.options = options;
    this.scope = scope;
    this.invocation = invocation;
    this.workspace = select();
  }

  public Outcome report() {
    return analyze(false);
  }

  public Outcome printPatch(Output out) {
    Outcome outcome = analyze(true);
    PatchPrinter.print(outcome.rewrites, out, invocation);
    return outcome;
  }

  /** Files are written only between passes, so that no pass reads a half-fixed tree. */
  public Outcome applyFixes() {
    Outcome outcome = analyze(true);
    for (int round = 1; write(outcome); round++) {
      workspace = select();
      outcome = analyze(round < MOST_ROUNDS);
    }
    for (String failure : unwritten.values()) {
      workspace.fail(failure);
    }
    return outcome;
  }

  /** An editor replaces its buffer with the output, so that is whole even if nothing is fixed. */
  public Outcome printFixedBuffer(Output out) {
    Outcome outcome = analyze(true);
    if (!outcome.rewrites.isEmpty()) {
      scope.replaceBuffer(outcome.rewrites.get(0).fixed().bytes());
      workspace = select();
      outcome = analyze(false);
    }
    out.writeBytes(scope.buffer());
    return outcome;
  }

  /** Says the rest on stderr, and returns whether something failed as an exit status. */
  public int finish(Outcome outcome) {
    int status = workspace.finish();
    if (!options.hook() && !scope.generated(false) && workspace.isAllGenerated()) {
      invocation.say("nothing was checked: generated files need --generated");
    }
    if (fixes > 0) {
      invocation.say("applied " + count(fixes, "fix") + " to " + count(fixedFiles.size(), "file"));
    }
    // Like Go's own tools, it is silent in a script when all is well.
    boolean reassure = status == ExitStatus.OK && invocation.err().isTerminal() && !options.hook();
    if (reassure || ClosingLine.isNews(outcome)) {
      invocation.say(ClosingLine.of(outcome));
    }
    return status;
  }

  private Workspace select() {
    String revision = options.revision();
    if (revision == null) {
      return scope.select(options.patterns(), options.hook(), null);
    }
    Changes since =
        Changes.since(revision, invocation.workingDirectory(), invocation.environment());
    changes = since;
    return scope.select(
        options.patterns(), options.hook(), scope.readsStdin() ? null : since::touches);
  }

  private Outcome analyze(boolean fix) {
    Outcome outcome = new Outcome();
    Workspace files = workspace;
    Changes since = changes;
    // Whether an ignore is stale hangs on the findings that only --all shows, too.
    boolean all = options.rules().uses(Extent.EVERY);
    files.needEveryDeferOnlyIn(file -> all || Suppressions.mayHaveOwn(file.source().text()));
    files.analyze(
        scope.generated(false),
        new Progress(invocation.err(), true),
        (file, analysis) -> new FileCheck(analysis, options, files.compiler(), since).run(fix),
        outcome::add);
    return outcome;
  }

  /** Returns whether any file changed. */
  private boolean write(Outcome outcome) {
    int before = fixes;
    try (SourceWriter writer = new SourceWriter()) {
      for (Rewrite rewrite : outcome.rewrites) {
        Path file = rewrite.original().path();
        try {
          if (!unwritten.containsKey(file)) {
            writer.replace(file, rewrite.original().bytes(), rewrite.fixed().bytes());
            fixedFiles.add(file);
            fixes += rewrite.fixes();
          }
        } catch (IOException e) {
          String name = new FileNames(invocation.workingDirectory()).of(file);
          unwritten.put(file, name + " is left as it was: " + CommandException.reason(e));
        }
      }
    }
    return fixes > before;
  }
}
