package noalias.cli;

import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Objects;
import noalias.command.Arguments;
import noalias.command.Command;
import noalias.command.ExitStatus;
import noalias.command.Invocation;
import noalias.command.Option;

/** {@code noalias version}. */
final class VersionCommand implements Command {
  /** From the module in the release archive, or the jar's manifest. Loose classes have neither. */
  static String version() {
    ModuleDescriptor module = VersionCommand.class.getModule().getDescriptor();
    if (module != null) {
      return module.rawVersion().orElseThrow();
    }
    String version = VersionCommand.class.getPackage().getImplementationVersion();
    return Objects.requireNonNullElse(version, "0.0.0-dev");
  }

  @Override
  public String operands() {
    return "";
  }

  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public int run(Arguments arguments, Invocation invocation) {
    invocation.out().line("noalias " + version());
    return ExitStatus.OK;
  }
}
