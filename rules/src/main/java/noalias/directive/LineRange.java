package noalias.directive;

/** Some lines of a file, both ends included. */
public record LineRange(int first, int last) {}
