package noalias.command;

import java.io.File;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Describes a command to picocli. The annotations would cost more than checking a file does. */
public final class Specification {
  static {
    // By default picocli looks up its converters for java.sql and java.time by reflection.
    System.setProperty("picocli.converters.excludes", ".*");
  }

  private Specification() {}

  public static CommandLine of(String name, List<Option> options) {
    CommandSpec spec = CommandSpec.create().interpolateVariables(false).name(name);
    for (Option option : options) {
      spec.addOption(describe(option));
    }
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

  private static OptionSpec describe(Option option) {
    OptionSpec.Builder builder =
        OptionSpec.builder(option.name()).description(option.description());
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
