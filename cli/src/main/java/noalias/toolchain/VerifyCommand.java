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
import noalias.run.Inputs;
import noalias.run.Pass;
import noalias.snapshot.Subject;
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
    options.addAll(Inputs.OPTIONS);
    // The compiler reads only what is saved.
    options.removeIf(option -> option.name().equals("--stdin-filename"));
    return options;
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    Inputs inputs = new Inputs(arguments, invocation, Inputs.WITH_GENERATED);
    GoCommand.of(inputs.context(), "verify");
    Pass pass = inputs.select(arguments.operands());
    if (pass.snapshot().subjects().isEmpty()) {
      return pass.finish();
    }
    Answers answers = compile(inputs.context(), pass, invocation);

    FileNames names = new FileNames(invocation.workingDirectory());
    Scoreboard scoreboard = new Scoreboard();
    List<String> listed = new ArrayList<>();
    pass.analyze(
        new Progress(invocation.err(), true),
        (subject, analysis) -> Scoreboard.judge(analysis, answers, names),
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
    return Math.max(status, pass.finish());
  }

  private static Answers compile(BuildContext context, Pass pass, Invocation invocation)
      throws IOException {
    FreeingCompiler compiler = FreeingCompiler.obtain(context, invocation::say);
    Set<GoPackage> packages = new LinkedHashSet<>();
    boolean tests = false;
    for (Subject subject : pass.snapshot().subjects()) {
      GoFile file = subject.file();
      packages.add(file.goPackage());
      tests |= file.isTest();
    }
    int directories = (int) packages.stream().map(GoPackage::directory).distinct().count();
    CompileProgress progress = new CompileProgress(invocation, directories);
    return new CompilerRun(context, compiler, tests, progress, pass::fail).run(packages);
  }
}
