package noalias.command;

import java.io.File;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes a command to picocli. The annotations would cost more than checking a file does. */
public final class Specification {
  public static final Option HELP = Option.toggle("--help", "Show this help.");

  private Specification() {}

  public static CommandLine of(String name, Command command) {
    CommandSpec spec = CommandSpec.create().interpolateVariables(false).name(name);
    for (Option option : command.options()) {
      spec.addOption(describe(option, option.name()));
    }
    spec.addOption(describe(HELP, "-h", HELP.name()));
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(List.class)
            .auxiliaryTypes(String.class)
            .arity("0..*")
            .hidden(true)
            .build());
    spec.parser().expandAtFiles(false).posixClusteredShortOptionsAllowed(false);
    spec.parser().overwrittenOptionsAllowed(true);
    return new CommandLine(spec);
  }

  private static OptionSpec describe(Option option, String... names) {
    OptionSpec.Builder builder = OptionSpec.builder(names).description(option.description());
    if (!option.takesValue()) {
      return builder.type(boolean.class).build();
    }
    builder.paramLabel(option.label()).arity("1");
    if (!option.choices().isEmpty()) {
      builder.completionCandidates(option.choices());
    }
    // Shell completion offers file names for this type.
    return builder.type(option.label().equals("FILE") ? File.class : String.class).build();
  }
}
