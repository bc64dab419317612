package noalias.cache;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import noalias.load.UserCache;
import noalias.load.disk.Digest;
import noalias.load.disk.Stamp;
import noalias.load.disk.TextLists;
import org.jspecify.annotations.Nullable;

/**
 * Where results are kept, and for which build of noalias.
 *
 * @param clock gives the time in milliseconds
 */
public record Cache(Path directory, long build, LongSupplier clock) {
  /** Null if the user has no cache, or if one build cannot be told from the next. */
  public static @Nullable Cache ofThisProcess(
      Path workingDirectory, Map<String, String> environment) {
    Path root = UserCache.of(workingDirectory, environment);
    // In an archive with its own runtime, the code is in the runtime's image.
    List<String> code =
        TextLists.split(System.getProperty("java.class.path", ""), File.pathSeparator);
    Digest build = new Digest();
    try {
      build.add(
          Long.toString(
              Stamp.of(Path.of(System.getProperty("java.home"), "lib", "modules")).value()));
      for (String jar : code) {
        Stamp stamp = Stamp.of(Path.of(jar));
        if (!stamp.isRegularFile()) {
          return null;
        }
        build.add(Long.toString(stamp.value()));
      }
    } catch (IOException unknown) {
      return null;
    }
    // These decide which files a run can name, and which it may read.
    build.add(System.getProperty("sun.jnu.encoding", "")).add(System.getProperty("user.name", ""));
    return root == null
        ? null
        : new Cache(root.resolve("results"), build.value(), System::currentTimeMillis);
  }
}
