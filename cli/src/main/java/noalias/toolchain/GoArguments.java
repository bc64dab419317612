package noalias.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noalias.load.env.GoFlags;

/** Reads the go command's own flags from its arguments, and not those of a program that it runs. */
final class GoArguments {
  /** The build flags whose value may be the next argument. */
  private static final Set<String> VALUED =
      Set.of(
          ("C o p asmflags buildmode compiler covermode coverpkg exec gccgoflags gcflags"
                  + " installsuffix ldflags mod modfile overlay pgo pkgdir tags toolexec")
              .split(" ", -1));

  private GoArguments() {}

  static GoFlags flagsOf(List<String> arguments) {
    List<String> flags = new ArrayList<>();
    String command = null;
    for (int i = 0; i < arguments.size(); i++) {
      String word = arguments.get(i);
      String name = word.replaceFirst("^--?", "");
      if (word.equals("--") || word.equals("-args") || word.equals("--args")) {
        break;
      } else if (word.startsWith("-")) {
        boolean takesNext = VALUED.contains(name) && i + 1 < arguments.size();
        flags.add(takesNext ? word + "=" + arguments.get(++i) : word);
      } else if (command == null) {
        command = word;
      } else if (command.equals("run") || command.equals("tool")) {
        // What follows the program is the program's.
        break;
      }
    }
    return new GoFlags(flags);
  }
}
