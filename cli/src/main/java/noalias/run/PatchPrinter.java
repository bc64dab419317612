package noalias.run;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.check.FixedFile;
import noalias.command.Invocation;
import noalias.git.GitPatch;
import noalias.git.Repository;
import noalias.report.FileNames;
import noalias.terminal.Output;
import noalias.terminal.Printable;
import noalias.terminal.Style.Ink;

/** The output of {@code --diff}. As in git's own, paths start at the repository's root. */
final class PatchPrinter {
  private static final int HEADER_LINES = 3;

  private PatchPrinter() {}

  static void print(List<FixedFile> files, Output out, Invocation invocation) {
    Path here = Repository.real(invocation.workingDirectory());
    FileNames names = new FileNames(Repository.rootOf(here));
    Set<Path> printed = new HashSet<>();
    boolean outside = false;
    for (FixedFile fixed : files) {
      // git does not patch through a symbolic link.
      Path file = Repository.real(fixed.original().path());
      if (printed.add(file)) {
        outside |= !file.startsWith(here);
        print(GitPatch.lines(names.of(file), fixed.original().bytes(), fixed.fixed().bytes()), out);
      }
    }
    if (outside) {
      invocation.say("the patch changes files outside this directory, which git apply skips here");
    }
  }

  private static void print(List<String> patch, Output out) {
    for (int i = 0; i < patch.size(); i++) {
      String line = patch.get(i);
      if (!out.isTerminal()) {
        out.line(line);
        continue;
      }
      String shown = Printable.code(line.stripTrailing());
      if (i < HEADER_LINES) {
        out.line(out.style().paint(Ink.STRONG, shown));
      } else {
        out.line(
            switch (line.charAt(0)) {
              case '@' -> out.style().paint(Ink.CODE, shown);
              case '-' -> out.style().paint(Ink.REMOVED, shown);
              case '+' -> out.style().paint(Ink.ADDED, shown);
              default -> shown;
            });
      }
    }
  }
}
