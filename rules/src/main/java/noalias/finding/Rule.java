package noalias.finding;

/** One thing that is reported. Each rule is a single object, so compare rules by identity. */
public interface Rule {
  /** The name that users write in flags, configuration and comments. */
  String id();

  RuleText text();

  /** Whether it matters only on a toolchain that frees. */
  default boolean isAboutFreeing() {
    return false;
  }
}
