package noalias.load;

import java.nio.file.Path;
import noalias.load.disk.Disk;
import noalias.load.env.Platform;
import org.jspecify.annotations.Nullable;

/** Where noalias keeps what it can make again. */
public final class UserCache {
  private UserCache() {}

  /** NOALIAS_CACHE, or a directory in Go's {@code os.UserCacheDir}. Null if there is neither. */
  public static @Nullable Path of(BuildContext context) {
    Path named = context.settings().path("NOALIAS_CACHE");
    if (named != null) {
      return named;
    }
    String home = context.setting("HOME");
    String base =
        switch (Platform.ofThisJvm().os()) {
          case "windows" -> context.setting("LOCALAPPDATA");
          case "darwin" -> home.isEmpty() ? "" : home + "/Library/Caches";
          default ->
              context.settings().get("XDG_CACHE_HOME", home.isEmpty() ? "" : home + "/.cache");
        };
    return Path.of(base).isAbsolute()
        ? Disk.resolve(context.workingDirectory(), base + "/noalias")
        : null;
  }
}
