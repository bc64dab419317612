package noalias.finding;

import org.jspecify.annotations.Nullable;

/**
 * One thing that is reported. A rule implements an interface for each kind of code that it reports
 * on: {@link AppendRule}, {@link DeferRule}, {@link DeclarationRule} or {@link ProfileRule}. Each
 * rule is a single object, so compare rules by identity.
 */
public interface Rule {
  /** The name that users write in flags, configuration and comments. */
  String id();

  RuleText text();

  /**
   * False only if the rule has no finding in the declaration. One that no enabled rule may apply to
   * is not analysed.
   */
  boolean mayApply(Screening declaration);

  /** If not, it reports only when it is enabled by name, or under {@code --all}. */
  default boolean isOnByDefault() {
    return true;
  }

  /** Whether it matters only on a toolchain that frees. */
  default boolean isAboutFreeing() {
    return false;
  }

  /** The linter that gives the same advice as all its findings, if any. */
  default @Nullable Peer peer() {
    return null;
  }

  /** A profile tells what is costly, and so silences by default the rules that have to guess. */
  default boolean survivesProfile() {
    return false;
  }
}
