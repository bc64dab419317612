package noalias.profile;

import org.jspecify.annotations.Nullable;

/**
 * A line of a function on a sample's stack.
 *
 * @param inlinedInto the call that it was inlined at, if it was
 */
public record StackFrame(Routine routine, int line, @Nullable StackFrame inlinedInto) {}
