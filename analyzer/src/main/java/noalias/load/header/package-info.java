/** What a file's name and opening lines say about its place in the build. */
@NullMarked
package noalias.load.header;

import org.jspecify.annotations.NullMarked;
