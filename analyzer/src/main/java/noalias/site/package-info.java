/** What the analysis tells of each append and defer: verdicts, causes and copies. */
@NullMarked
package noalias.site;

import org.jspecify.annotations.NullMarked;
