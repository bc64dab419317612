package noalias.check.snapshot;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import noalias.config.Configurations;

/**
 * What a snapshot is to hold.
 *
 * @param directory where patterns start
 * @param buffers texts that stand in for files, which need not exist, by absolute path
 */
public record Request(
    Path directory,
    List<String> patterns,
    Origin origin,
    Configurations configurations,
    BuildContexts contexts,
    Map<Path, byte[]> buffers) {
  /** Who chose the patterns. */
  public enum Origin {
    /** The user; none means everything below the directory. */
    USER,
    /** An editor, whose files are to be judged as in a run with no pattern. */
    EDITOR,
    /** A git hook, whose files are passed over in silence if they are not built. */
    HOOK,
    /** The user, who asks about one file, whatever would otherwise leave it out. */
    QUESTION,
    /** The user, for go test, which knows no exclusions and takes generated files and tests too. */
    GO_TEST
  }
}
