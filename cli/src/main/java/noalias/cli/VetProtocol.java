package noalias.cli;

import java.util.List;
import noalias.command.CommandException;
import noalias.command.ExitStatus;
import noalias.command.Invocation;

/** Tells someone who runs {@code go vet -vettool=noalias} that it is no such tool. */
final class VetProtocol {
  private static final List<String> FLAGS = List.of("-flags");
  private static final List<String> VERSION = List.of("-V=full");

  private VetProtocol() {}

  static boolean isSpokenIn(List<String> words) {
    return words.equals(FLAGS) || words.equals(VERSION);
  }

  /** go vet asks for the flags and then for the version, and shows stderr only of the second. */
  static int answer(List<String> words, Invocation invocation) {
    if (words.equals(VERSION)) {
      throw new CommandException(
          "noalias is not a tool for go vet -vettool; run it on its own, as in \"noalias ./...\"");
    }
    invocation.out().line("[]");
    return ExitStatus.OK;
  }
}
