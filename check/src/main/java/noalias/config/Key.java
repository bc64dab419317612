package noalias.config;

/** A setting that is both a key of {@code .noalias.toml} and, after two dashes, a flag. */
public enum Key {
  ALL("all", Form.SWITCH),
  ENABLE("enable", Form.RULES),
  DISABLE("disable", Form.RULES),
  QUIET("quiet", Form.SWITCH),
  FREEING("freeing", Form.SWITCH),
  EXCLUDE("exclude", Form.GLOBS),
  TESTS("tests", Form.SWITCH),
  GENERATED("generated", Form.SWITCH),
  TAGS("tags", Form.WORDS),
  UNSAFE_FIXES("unsafe-fixes", Form.SWITCH),
  NEW_FROM_REV("new-from-rev", Form.TEXT),
  NEW_FROM_MERGE_BASE("new-from-merge-base", Form.TEXT),
  PROFILE("profile", Form.PATHS),
  BASE("base", Form.PATHS),
  MIN_SHARE("min-share", Form.PERCENT),
  EXIT_ZERO("exit-zero", Form.SWITCH),
  NO_CACHE("no-cache", Form.SWITCH);

  /** What a key's value is. The last four are lists. */
  public enum Form {
    SWITCH,
    TEXT,
    PERCENT,
    PATHS,
    WORDS,
    RULES,
    GLOBS
  }

  private final String id;
  private final Form form;

  Key(String id, Form form) {
    this.id = id;
    this.form = form;
  }

  public String id() {
    return id;
  }

  public Form form() {
    return form;
  }

  boolean isOnByDefault() {
    return this == FREEING;
  }
}
