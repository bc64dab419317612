package noalias.check;

import noalias.config.Configuration;
import org.jspecify.annotations.Nullable;

/** Version control, which a front end supplies, since checking runs no other program. */
public interface VersionControl {
  /** Null if the configuration asks for the findings of old code too. Threads may share it. */
  @Nullable NewCode newCode(Configuration configuration);
}
