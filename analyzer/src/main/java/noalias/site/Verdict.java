package noalias.site;

/** What the compiler does with an append or a defer. */
public enum Verdict {
  FREED("freed"),
  MISSED("missed"),
  OPEN_CODED("open-coded"),
  STACK("stack"),
  HEAP("heap"),
  NOT_COMPILED("not-compiled"),
  UNKNOWN("unknown");

  private final String id;

  Verdict(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}
