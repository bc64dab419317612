package noalias.suppress;

import noalias.directive.LineComment;
import noalias.directive.LineRange;

/** A comment, what it asks for, and the lines that it covers. */
record Suppression(LineComment comment, Ignore ignore, LineRange lines) {}
