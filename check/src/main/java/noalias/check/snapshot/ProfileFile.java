package noalias.check.snapshot;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import noalias.config.Configuration;
import noalias.config.Key;
import noalias.config.Layer;
import noalias.config.Problem;
import noalias.config.ProblemException;
import noalias.load.disk.Disk;
import noalias.profile.pprof.HeapProfile;
import noalias.profile.pprof.ProfileException;
import org.jspecify.annotations.Nullable;

/**
 * A profile that a setting names.
 *
 * @param path null for stdin
 */
record ProfileFile(@Nullable Path path) {
  static final ProfileFile STDIN = new ProfileFile(null);

  private static final Pattern URL = Pattern.compile("(?is)https?://.*");

  /** As in {@code localhost:6060/debug/pprof/allocs}, which pprof takes for a URL. */
  private static final Pattern HOST_AND_PORT = Pattern.compile("(?s)[\\w.\\[\\]:-]*:\\d+/.*");

  static List<ProfileFile> of(Configuration configuration, Key key) {
    Layer layer = configuration.layerOf(key);
    return layer == null
        ? List.of()
        : configuration.words(key).stream()
            .filter(name -> !name.isEmpty())
            .map(name -> named(name, layer.directory(), key))
            .distinct()
            .toList();
  }

  private static ProfileFile named(String name, Path directory, Key key) {
    if (URL.matcher(name).matches()) {
      throw fetchItFirst(name, key);
    }
    try {
      Path path = directory.resolve(name).normalize();
      if (HOST_AND_PORT.matcher(name).matches() && !Disk.exists(path)) {
        throw fetchItFirst("http://" + (name.startsWith(":") ? "localhost" : "") + name, key);
      }
      return name.equals("-") ? STDIN : new ProfileFile(path);
    } catch (InvalidPathException e) {
      throw new ProblemException("the profile " + name + " is not a valid path");
    }
  }

  private static ProblemException fetchItFirst(String url, Key key) {
    String curl = "curl -fsS '" + url.replace("'", "%27") + "'";
    return new ProblemException(
        "fetch the profile first, since noalias opens no connection: "
            + curl
            + (key == Key.BASE ? " -o base.pprof" : " | noalias --profile -"));
  }

  /** {@code stdin} is null if it is taken by something else. */
  HeapProfile read(@Nullable InputStream stdin) {
    try {
      if (path != null) {
        return HeapProfile.read(path);
      } else if (stdin == null) {
        throw new ProblemException("name a file for the profile, since stdin has another use here");
      }
      return HeapProfile.read(stdin);
    } catch (IOException e) {
      throw new ProblemException(problem("cannot read the profile: " + Disk.reason(e)));
    } catch (ProfileException e) {
      throw unfit(String.valueOf(e.getMessage()));
    }
  }

  ProblemException unfit(String cause) {
    return new ProblemException(problem("cannot use the profile: " + cause));
  }

  Problem problem(String message) {
    return path == null ? Problem.of("stdin: " + message) : Problem.in(path, message);
  }

  /** For a message about another profile. */
  @Override
  public String toString() {
    return path == null ? "stdin" : Disk.name(path);
  }
}
