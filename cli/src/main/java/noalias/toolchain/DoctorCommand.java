package noalias.toolchain;

import java.io.IOException;
import java.util.List;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.command.Option;
import noalias.load.BuildContext;
import noalias.load.version.Releases;

/** {@code noalias doctor}: whether this Go toolchain really frees. */
public final class DoctorCommand implements Command {
  @Override
  public String operands() {
    return "";
  }

  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) throws IOException {
    BuildContext context = invocation.contexts().of(invocation.workingDirectory(), List.of());
    GoCommand go = GoCommand.of(context, "doctor");
    context.notices().forEach(invocation::say);
    if (!Releases.canFree(context.toolchain())) {
      new Diagnosis(context, invocation.out()).printTooOld();
      return ExitStatus.FOUND;
    }
    invocation.say("compiling a probe and the runtime, past the build cache");
    Probe probe = Probe.take(go, context);
    new Diagnosis(context, invocation.out()).print(probe);
    return probe.frees() ? ExitStatus.OK : ExitStatus.FOUND;
  }
}
