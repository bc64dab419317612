package noalias.toolchain;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.report.FileNames;
import noalias.run.HeadStart;
import noalias.run.Scope;
import noalias.run.Workspace;
import noalias.terminal.Progress;
import noalias.toolchain.Ruling.Kind;

/** {@code noalias verify}: our verdicts against the real compiler's. */
public final class VerifyCommand implements Command {
  private static final Option ALL =
      Option.toggle("--all", "Also list the sites that are unknown or cannot be compared.");

  @Override
  public String operands() {
    return "[PATTERN...]";
  }

  @Override
  public List<Option> options() {
    List<Option> options = new ArrayList<>(List.of(ALL));
    options.addAll(Scope.OPTIONS);
    // The compiler reads only what is saved.
    options.removeIf(option -> option.name().equals("--stdin-filename"));
    return options;
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    Scope scope = new Scope(arguments, invocation, new HeadStart());
    GoCommand.of(scope.context(), "verify");
    Workspace workspace = scope.select(arguments.operands());
    if (workspace.files().isEmpty()) {
      return workspace.finish();
    }
    Answers answers = compile(scope.context(), workspace, invocation);

    FileNames names = new FileNames(invocation.workingDirectory());
    Scoreboard scoreboard = new Scoreboard();
    List<String> listed = new ArrayList<>();
    workspace.analyze(
        scope.generated(true),
        new Progress(invocation.err(), true),
        (file, analysis) -> Scoreboard.judge(analysis, answers, names),
        entries -> {
          for (Scoreboard.Entry entry : entries) {
            scoreboard.add(entry);
            if (arguments.isOn(ALL) ? entry.kind() != Kind.AGREE : entry.kind() == Kind.DISAGREE) {
              listed.add(entry.message());
            }
          }
        });
    if (!listed.isEmpty()) {
      listed.add("");
    }
    listed.addAll(scoreboard.render(answers.emitted()));
    listed.forEach(invocation.out()::line);
    int status = scoreboard.count(Kind.DISAGREE) > 0 ? ExitStatus.FOUND : ExitStatus.OK;
    return Math.max(status, workspace.finish());
  }

  private static Answers compile(BuildContext context, Workspace workspace, Invocation invocation)
      throws IOException {
    FreeingCompiler compiler = FreeingCompiler.obtain(context, invocation::say);
    Set<GoPackage> packages = new LinkedHashSet<>();
    boolean tests = false;
    for (GoFile file : workspace.files()) {
      packages.add(file.goPackage());
      tests |= file.isTest();
    }
    int directories = (int) packages.stream().map(GoPackage::directory).distinct().count();
    CompileProgress progress = new CompileProgress(invocation, directories);
    return new CompilerRun(context, compiler, tests, progress, workspace::fail).run(packages);
  }
}
