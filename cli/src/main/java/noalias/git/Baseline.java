package noalias.git;

import java.util.ArrayList;
import java.util.List;
import noalias.command.CommandException;
import noalias.config.Key;
import org.jspecify.annotations.Nullable;

/**
 * What the user counts as old code.
 *
 * @param rangeStart the {@code --from-ref} under which pre-commit runs the hook
 */
record Baseline(Key key, String revision, @Nullable String rangeStart) {
  /** The commit or tree that holds the old code, or null if there is no old code. */
  @Nullable String resolve(Git git) {
    if (revision.startsWith("-")) {
      throw failure("that is not a revision");
    }
    String head = git.objectNamed("HEAD");
    // For the first push of a branch, hooks and CI give the previous commit as zeros.
    if (head == null || revision.matches("0{40,}")) {
      return null;
    }
    String base = key == Key.NEW_FROM_MERGE_BASE ? mergeBase(git, revision) : find(git, revision);
    // The commits that pre-commit asks about are in HEAD already, so they would never be new.
    return base.equals(head) && rangeStart != null && !rangeStart.isEmpty()
        ? mergeBase(git, rangeStart)
        : base;
  }

  CommandException failure(String reason) {
    return new CommandException(this + ": " + reason);
  }

  @Override
  public String toString() {
    return "--" + key.id() + " " + revision;
  }

  private String find(Git git, String name) {
    String object = git.objectNamed(name);
    if (object == null) {
      throw failure("git knows no revision " + name + advice(git, name));
    }
    return object;
  }

  private String mergeBase(Git git, String name) {
    List<String> command = new ArrayList<>(List.of("merge-base", find(git, name), "HEAD"));
    // While a merge is being committed, the work tree has the other side's code too.
    if (git.objectNamed("MERGE_HEAD") != null) {
      command.add("MERGE_HEAD");
    }
    String base = git.ask(command.toArray(new String[0]));
    if (base == null) {
      throw failure(name + " and HEAD share no commit" + advice(git, name));
    }
    return base;
  }

  private static String advice(Git git, String name) {
    return "true".equals(git.ask("rev-parse", "--is-shallow-repository"))
        ? "; this is a shallow clone, so run \"git fetch --unshallow"
            + missing(git, name)
            + "\" first"
        : "";
  }

  /** A shallow clone follows one branch, so what is not on it has to be asked for. */
  private static String missing(Git git, String name) {
    String reference = name.replaceFirst("[~^].*", "");
    List<String> remotes = git.run("remote").lines().toList();
    // Any other name would need quoting, and differently for each shell.
    if (remotes.isEmpty()
        || !reference.matches("\\w[\\w./-]*")
        || git.objectNamed(reference) != null) {
      return "";
    }
    String branch = reference.replaceFirst("^(refs/)?(remotes|heads)/", "");
    for (String remote : remotes) {
      if (branch.startsWith(remote + "/")) {
        return " "
            + remote
            + " "
            + branch.substring(remote.length() + 1)
            + ":refs/remotes/"
            + branch;
      }
    }
    String remote = remotes.contains("origin") ? "origin" : remotes.get(0);
    if (reference.matches("\\p{XDigit}{7,}")) {
      return " " + remote + " '+refs/heads/*:refs/remotes/" + remote + "/*'";
    }
    return reference.matches("v\\d.*|(refs/)?tags/.*")
        ? " --tags"
        : " " + remote + " " + branch + ":" + branch;
  }
}
