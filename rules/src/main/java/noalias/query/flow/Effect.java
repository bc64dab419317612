package noalias.query.flow;

/** What some code does with a slice, beyond reading and writing its elements. */
public enum Effect {
  NIL("it is compared with nil"),
  CAPACITY("its capacity may matter"),
  APPEND("it is appended to"),
  ELEMENT_ADDRESS("the address of an element is taken"),
  /** A local variable of the declaration in which the search began gets it. */
  ALIAS("another variable gets it"),
  /** A function literal has it, or a call that is deferred or runs in another goroutine. */
  CAPTURE("a function that may run later gets it"),
  /** The declaration in which the search began returns it, or one of its literals does. */
  RETURN("it is returned"),
  /** In a field, a package variable, an element or a channel, or through a pointer. */
  STORE("it is stored"),
  /** A variable keeps it that is declared outside the loop which assigns it. */
  KEPT_ACROSS_ITERATIONS("it is kept from one iteration to the next"),
  /** Code outside the workspace may get it, and do anything. */
  OUTSIDE("code outside the module may get it"),
  /** The workspace's own code may get it in a way that was not followed, and do anything. */
  LOST("noalias cannot follow it");

  final String clause;

  Effect(String clause) {
    this.clause = clause;
  }
}
