package noalias.finding;

/** How many of a rule's findings are reported. */
public enum ReportScope {
  NONE,
  /** Those worth a maintainer's time. */
  DEFAULT,
  /** Every one, as under {@code --all}. */
  EVERY
}
