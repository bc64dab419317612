/**
 * From bytes to the tree of {@code noalias.syntax}. {@link noalias.parse.GoParser} is the way in.
 *
 * <p>The scanner fills arrays of tokens. The outliner finds the declarations in them. The parser
 * generated from {@code GoGrammar.g4} checks them and, where a tree is wanted, notes which rules it
 * took, and the builders turn that derivation into nodes.
 */
@NullMarked
package noalias.parse;

import org.jspecify.annotations.NullMarked;
