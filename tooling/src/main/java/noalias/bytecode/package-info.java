/** A step of the build, and no part of the product: it spares a cold JVM work at every run. */
@NullMarked
package noalias.bytecode;

import org.jspecify.annotations.NullMarked;
