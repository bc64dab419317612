package noalias.config;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.load.disk.Disk;
import org.jspecify.annotations.Nullable;

/** Finds the configuration of each directory, and reads each file once. */
public final class Configurations {
  public static final String FILE_NAME = ".noalias.toml";

  private final Layer overrides;
  private final @Nullable Configuration everywhere;
  private final Map<Path, Configuration> byDirectory = new HashMap<>();

  private Configurations(Layer overrides, @Nullable Configuration everywhere) {
    this.overrides = overrides;
    this.everywhere = everywhere;
  }

  /** Each directory obeys the nearest file in or above it. */
  public static Configurations nearest(Layer overrides) {
    return new Configurations(overrides, null);
  }

  public static Configurations from(Path file, Layer overrides) {
    return new Configurations(overrides, read(file, overrides));
  }

  public static Configurations withoutFiles(Layer overrides) {
    return new Configurations(overrides, new Configuration(List.of(overrides)));
  }

  /** Throws {@link ProblemException} if the file that it obeys is faulty. */
  public synchronized Configuration of(Path directory) {
    Configuration known = everywhere != null ? everywhere : byDirectory.get(directory);
    if (known == null) {
      Path file = directory.resolve(FILE_NAME);
      Path parent = directory.getParent();
      if (Disk.exists(file)) {
        known = read(file, overrides);
      } else {
        known = parent == null ? new Configuration(List.of(overrides)) : of(parent);
      }
      byDirectory.put(directory, known);
    }
    return known;
  }

  private static Configuration read(Path file, Layer overrides) {
    return new Configuration(List.of(ConfigurationFile.read(file), overrides));
  }
}
