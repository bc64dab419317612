package noalias.syntax;

import org.jspecify.annotations.Nullable;

/** An import. The name is an identifier, {@code .} or {@code _}, if one is given. */
public record Import(int start, int end, @Nullable String name, String path) implements Node {}
