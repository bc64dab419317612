package noalias.check.suppress;

import noalias.query.directive.LineComment;
import noalias.query.directive.LineRange;

/** A comment, what it asks for, and the lines that it covers. */
record Suppression(LineComment comment, Ignore ignore, LineRange lines) {}
