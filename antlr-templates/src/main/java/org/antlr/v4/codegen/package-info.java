/** Where ANTLR looks for the target that a grammar's {@code language} option names. */
@NullMarked
package org.antlr.v4.codegen.target;

import org.jspecify.annotations.NullMarked;
