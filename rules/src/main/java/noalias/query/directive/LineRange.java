package noalias.query.directive;

/** Some lines of a file, both ends included. */
public record LineRange(int first, int last) {}
