package noalias.load;

import java.nio.file.Path;
import java.util.Map;
import noalias.load.disk.Disk;
import noalias.load.env.Platform;
import org.jspecify.annotations.Nullable;

/** Where noalias keeps what it can make again. */
public final class UserCache {
  private UserCache() {}

  /** NOALIAS_CACHE, or a directory in Go's {@code os.UserCacheDir}. Null if there is neither. */
  public static @Nullable Path of(BuildContext context) {
    return of(context.workingDirectory(), context.environment());
  }

  /** The same before any toolchain has been looked for. */
  public static @Nullable Path of(Path workingDirectory, Map<String, String> environment) {
    String named = environment.getOrDefault("NOALIAS_CACHE", "");
    if (!named.isEmpty()) {
      return Disk.resolve(workingDirectory, named);
    }
    String home = environment.getOrDefault("HOME", "");
    String xdg = environment.getOrDefault("XDG_CACHE_HOME", "");
    String base =
        switch (Platform.ofThisJvm().os()) {
          case "windows" -> environment.getOrDefault("LOCALAPPDATA", "");
          case "darwin" -> home.isEmpty() ? "" : home + "/Library/Caches";
          default -> !xdg.isEmpty() || home.isEmpty() ? xdg : home + "/.cache";
        };
    return Path.of(base).isAbsolute() ? Disk.resolve(workingDirectory, base + "/noalias") : null;
  }
}
