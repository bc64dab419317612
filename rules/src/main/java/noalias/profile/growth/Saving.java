package noalias.profile.growth;

/**
 * The bytes that a sizing saves. A profile gives each slice's length only within the bounds of its
 * last array.
 *
 * @param expected if the lengths are spread evenly within those bounds
 * @param least if each is where the sizing does worst
 */
public record Saving(CapacityPolicy sizing, double expected, double least) {
  public static final Saving NONE = new Saving(CapacityPolicy.NONE, 0, 0);
}
