package noalias.finding;

/** Only a warning fails the run. */
public enum Level {
  WARNING("warning"),
  NOTE("note");

  private final String id;

  Level(String id) {
    this.id = id;
  }

  public String id() {
    return id;
  }
}
