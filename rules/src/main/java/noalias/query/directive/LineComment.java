package noalias.query.directive;

/**
 * A comment that starts with two slashes.
 *
 * @param words what follows the slashes
 * @param subjectLine the line that it is about: see {@link Reach}
 */
public record LineComment(int start, int end, String words, boolean followsCode, int subjectLine) {}
