package noalias.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import noalias.check.snapshot.ConfiguredFile;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.load.BuildContext;
import noalias.load.GoFile;
import noalias.report.FileNames;
import noalias.run.Inputs;
import noalias.run.Pass;
import noalias.terminal.Progress;
import noalias.toolchain.Agreement.Kind;

/** {@code noalias verify}: our verdicts against the real compiler's. */
public final class VerifyCommand implements Command {
  private static final Option ALL =
      Option.toggle(
          "--all", "Also list the sites and copies that are unknown or cannot be compared.");

  @Override
  public List<Option> options() {
    return Inputs.flagsWithoutStdin(ALL);
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    Inputs inputs = new Inputs(arguments, invocation, Inputs.WITH_GENERATED);
    GoCommand.of(inputs.context(), "verify");
    Pass pass = inputs.select(arguments.operands());
    if (pass.snapshot().subjects().isEmpty()) {
      return pass.finish();
    }
    CompilerOutput answers = compile(pass, invocation);

    FileNames names = new FileNames(invocation.workingDirectory());
    AgreementCounts agreementCounts = new AgreementCounts();
    Set<String> silent = new ConcurrentSkipListSet<>();
    List<String> listed = new ArrayList<>();
    pass.analyze(
        new Progress(invocation.err(), true),
        (subject, analysis) ->
            FileVerifier.rule(
                analysis,
                answers,
                names,
                () -> silent.add(subject.file().goPackage().importPath())),
        entries -> {
          for (AgreementCounts.Entry entry : entries) {
            agreementCounts.add(entry);
            if (arguments.isOn(ALL) ? entry.kind() != Kind.AGREE : entry.kind() == Kind.DISAGREE) {
              listed.add(entry.message());
            }
          }
        });
    listed.forEach(message -> invocation.out().paragraph(message, 2));
    if (!listed.isEmpty()) {
      invocation.out().line("");
    }
    agreementCounts.render(answers.emitted()).forEach(invocation.out()::line);
    silent.forEach(path -> pass.fail("the compiler printed nothing for " + path));
    if (answers.isEmpty()) {
      pass.fail("nothing was verified: the compiler printed no function");
    } else if (!agreementCounts.has(Kind.AGREE) && !agreementCounts.has(Kind.DISAGREE)) {
      invocation.say("no verdict could be compared");
    }
    int status = agreementCounts.has(Kind.DISAGREE) ? ExitStatus.FOUND : ExitStatus.OK;
    return Math.max(status, pass.finish());
  }

  /** Each module can have a toolchain and build tags of its own. */
  private static CompilerOutput compile(Pass pass, Invocation invocation) throws IOException {
    Map<BuildContext, List<GoFile>> builds = new LinkedHashMap<>();
    Set<Path> directories = new HashSet<>();
    for (ConfiguredFile subject : pass.snapshot().subjects()) {
      GoFile file = subject.file();
      builds.computeIfAbsent(file.context(), context -> new ArrayList<>()).add(file);
      directories.add(file.goPackage().directory());
    }
    Map<BuildContext, FreeingCompiler> compilers = new HashMap<>();
    for (BuildContext context : builds.keySet()) {
      compilers.put(context, FreeingCompiler.obtain(context, invocation::say));
    }
    CompileProgress progress = new CompileProgress(invocation::say, directories.size());
    CompilerOutput answers = new CompilerOutput();
    for (Map.Entry<BuildContext, List<GoFile>> build : builds.entrySet()) {
      FreeingCompiler compiler = Objects.requireNonNull(compilers.get(build.getKey()));
      new CompilerRun(build.getKey(), compiler, build.getValue(), answers, progress, pass::fail)
          .run();
    }
    return answers;
  }
}
