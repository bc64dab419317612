package noalias.site.storage;

/**
 * The slice pass moves a variable's array to the heap before the one statement that hands it on.
 *
 * @param avoidable whether a path that returns no error goes around that statement
 * @param keepsCapacity whether the capacity is moved too, so that the buffer is filled in steps
 */
public record HeapMove(boolean avoidable, boolean keepsCapacity) {}
