package noalias.config;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@code .noalias.toml} says. Each key stands for the flag of the same name. */
public record Configuration(
    boolean all,
    List<String> enable,
    List<String> disable,
    List<Exclusion> exclude,
    boolean tests,
    boolean generated,
    List<String> tags,
    boolean unsafeFixes,
    @Nullable String newFromRev,
    boolean exitZero) {
  public static final String FILE_NAME = ".noalias.toml";

  public static final Configuration DEFAULT =
      new Configuration(
          false, List.of(), List.of(), List.of(), false, false, List.of(), false, null, false);
}
