package noalias.analysis.copies;

import noalias.resolve.Mentions.Mention;
import org.jspecify.annotations.Nullable;

/**
 * A declaration as it is compiled.
 *
 * @param use what it is compiled for, if it is generic
 */
record CompiledBody(Mention declaration, Compiled code, @Nullable Instantiation use) {
  /** Completes bindings that end in its own type parameters. */
  Bindings bind(Bindings inner) {
    return use == null ? inner : inner.within(use.bindings());
  }
}
