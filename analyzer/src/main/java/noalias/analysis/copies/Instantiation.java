package noalias.analysis.copies;

import noalias.resolve.FileScope;

/**
 * A use of a generic function from code that is not generic, directly or through other generics.
 *
 * @param user the declaration that the use is in
 * @param shape the same for two uses whose type arguments share their shapes
 */
record Instantiation(Bindings bindings, FileScope file, int offset, String user, int shape) {}
