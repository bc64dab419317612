package noalias.toolchain;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.command.CommandException;
import noalias.load.BuildContext;

/** The go command of the toolchain that the analysis reads, with the environment to run it in. */
public record GoCommand(Path goroot, Map<String, String> environment) {
  /**
   * That of a build.
   *
   * @param purpose names the command that needs Go, for the message if there is none
   */
  public static GoCommand of(BuildContext context, String purpose) {
    Path goroot = context.goroot();
    if (goroot == null || !Files.isExecutable(goroot.resolve("bin").resolve(executable("go")))) {
      throw new CommandException(
          purpose + " needs the go command: install Go 1.26 or newer (https://go.dev/dl/)");
    }
    return new GoCommand(goroot, context.environment())
        .with("GOROOT", goroot.toString())
        .with("GOTOOLCHAIN", "local");
  }

  /**
   * That of a build, for running the user's programs, which must see the environment that they
   * would under the user's own go command.
   */
  public static GoCommand asUser(BuildContext context, String purpose) {
    GoCommand go = new GoCommand(of(context, purpose).goroot, context.environment());
    // A GOROOT may be that of the toolchain which go would have switched from.
    return context.setting("GOROOT").isEmpty() ? go : go.with("GOROOT", go.goroot.toString());
  }

  static String executable(String name) {
    return File.separatorChar == '\\' ? name + ".exe" : name;
  }

  public GoCommand with(String variable, String value) {
    Map<String, String> changed = new HashMap<>(environment);
    changed.keySet().removeIf(variable::equalsIgnoreCase);
    changed.put(variable, value);
    return new GoCommand(goroot, changed);
  }

  GoCommand with(Map<String, String> variables) {
    GoCommand changed = this;
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      changed = changed.with(variable.getKey(), variable.getValue());
    }
    return changed;
  }

  Path program() {
    return goroot.resolve("bin").resolve(executable("go"));
  }

  ProcessBuilder in(Path directory, String... arguments) {
    return in(directory, List.of(arguments));
  }

  public ProcessBuilder in(Path directory, List<String> arguments) {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, program().toString());
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    // A variable that is left alone keeps its bytes, even if they are not UTF-8.
    Map<String, String> inherited = builder.environment();
    inherited.entrySet().removeIf(each -> !each.getValue().equals(environment.get(each.getKey())));
    environment.forEach(inherited::putIfAbsent);
    inherited.put("PWD", directory.toString());
    return builder;
  }
}
