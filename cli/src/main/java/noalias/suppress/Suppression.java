package noalias.suppress;

import noalias.syntax.Comment;

/** A directive, and the lines that it covers. */
record Suppression(Comment comment, Directive directive, int firstLine, int lastLine) {}
