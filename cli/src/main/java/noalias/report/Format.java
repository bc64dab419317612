package noalias.report;

import java.util.Locale;

/** The values of {@code --format}. */
public enum Format {
  TEXT,
  JSON,
  SARIF,
  GITHUB,
  GITLAB,
  HTML,
  MARKDOWN;

  /** As users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
