package noalias.cli;

import java.util.Locale;
import java.util.stream.Stream;
import noalias.command.Command;
import noalias.lsp.LspCommand;
import noalias.toolchain.DoctorCommand;
import noalias.toolchain.FreeingGoCommand;
import noalias.toolchain.VerifyCommand;
import org.jspecify.annotations.Nullable;

/** The commands that have a name, in the order that help lists them. */
enum Subcommand {
  SITES("Print the verdict for every append call and defer statement."),
  STATS("Count the appends that free what they outgrow, by package and by cause."),
  EXPLAIN("Explain the finding, append or defer on one line, or print a rule's page."),
  MEASURE("Run the benchmarks, report what wastes most, and keep the fixes that pay."),
  GO("Run the go command with a compiler that frees outgrown arrays."),
  DOCTOR("Tell whether this Go toolchain really frees."),
  VERIFY("Compare the verdicts with the real compiler's."),
  LSP("Serve an editor, as a language server on stdin and stdout."),
  COMPLETION("Print the completion script for bash or zsh."),
  VERSION("Print the version.");

  private final String summary;

  Subcommand(String summary) {
    this.summary = summary;
  }

  /** Only the command that runs is built, and its classes loaded. */
  Command create() {
    return switch (this) {
      case SITES -> new SitesCommand();
      case STATS -> new StatsCommand();
      case EXPLAIN -> new ExplainCommand();
      case MEASURE -> new MeasureCommand();
      case GO -> new FreeingGoCommand();
      case DOCTOR -> new DoctorCommand();
      case VERIFY -> new VerifyCommand();
      case LSP -> new LspCommand();
      case COMPLETION -> new CompletionCommand();
      case VERSION -> new VersionCommand();
    };
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String summary() {
    return summary;
  }

  static @Nullable Subcommand named(String word) {
    return Stream.of(values())
        .filter(subcommand -> subcommand.word().equals(word))
        .findFirst()
        .orElse(null);
  }
}
