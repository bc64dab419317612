package noalias.profile.pprof;

import org.jspecify.annotations.Nullable;

/**
 * A line of a function on a sample's stack.
 *
 * @param inlinedInto the call that it was inlined at, if it was
 */
public record StackFrame(PprofFunction pprofFunction, int line, @Nullable StackFrame inlinedInto) {}
