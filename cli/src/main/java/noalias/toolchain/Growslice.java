package noalias.toolchain;

import org.jspecify.annotations.Nullable;

/** The runtime functions by which an append gets a larger array. */
enum Growslice {
  PLAIN("growslice"),
  NO_ALIAS("growsliceNoAlias"),
  BUF("growsliceBuf"),
  BUF_NO_ALIAS("growsliceBufNoAlias");

  private final String symbol;

  Growslice(String symbol) {
    this.symbol = symbol;
  }

  static @Nullable Growslice named(String symbol) {
    for (Growslice function : values()) {
      if (symbol.equals("runtime." + function.symbol)) {
        return function;
      }
    }
    return null;
  }

  String symbol() {
    return symbol;
  }

  boolean frees() {
    return this == NO_ALIAS || this == BUF_NO_ALIAS;
  }
}
