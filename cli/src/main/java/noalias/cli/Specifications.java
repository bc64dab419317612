package noalias.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import noalias.command.Command;
import noalias.command.Option;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes commands to picocli. */
final class Specifications {
  static {
    // By default picocli looks up its converters for java.sql and java.time by reflection.
    System.setProperty("picocli.converters.excludes", ".*");
  }

  private Specifications() {}

  /** With {@code goSpelling}, each flag also has a name with one dash, which help leaves out. */
  static CommandLine of(List<Subcommand> subcommands, boolean goSpelling) {
    CommandLine root = of("noalias", new CheckCommand(), goSpelling);
    for (Subcommand subcommand : subcommands) {
      CommandLine line = of(subcommand.word(), subcommand.create(), goSpelling);
      line.getCommandSpec().usageMessage().description(subcommand.summary());
      root.addSubcommand(line);
    }
    return root;
  }

  private static CommandLine of(String name, Command command, boolean goSpelling) {
    CommandSpec spec = CommandSpec.wrapWithoutInspection(command);
    spec.interpolateVariables(false).name(name);
    for (Option option : command.options()) {
      spec.addOption(describe(option, goSpelling));
    }
    spec.addOption(describe(Option.HELP, goSpelling, "-h"));
    spec.addPositional(
        PositionalParamSpec.builder()
            .type(List.class)
            .auxiliaryTypes(String.class)
            .arity("0..*")
            .hidden(true)
            .build());
    spec.parser().expandAtFiles(false).posixClusteredShortOptionsAllowed(false);
    spec.parser().overwrittenOptionsAllowed(true).allowSubcommandsAsOptionParameters(true);
    spec.parser().collectErrors(true);
    return new CommandLine(spec);
  }

  private static OptionSpec describe(Option option, boolean goSpelling, String... shortNames) {
    List<String> names = new ArrayList<>(List.of(shortNames));
    names.add(option.name());
    if (goSpelling) {
      names.add(option.name().substring(1));
    }
    OptionSpec.Builder builder =
        OptionSpec.builder(names.toArray(new String[0])).description(option.description());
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
