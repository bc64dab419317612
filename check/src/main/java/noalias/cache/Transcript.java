package noalias.cache;

import java.util.function.Consumer;

/** What a run has printed, in the order in which it reached the two streams. */
public final class Transcript {
  private final Encoder pieces = new Encoder();

  public synchronized void add(boolean isError, byte[] piece) {
    pieces.flag(true).flag(isError).bytes(piece);
  }

  synchronized byte[] finish(int status) {
    return pieces.flag(false).count(status).finish();
  }

  /** Prints a finished one again, and returns its exit status. */
  static int replay(byte[] finished, Consumer<byte[]> out, Consumer<byte[]> err) {
    Decoder in = new Decoder(finished);
    while (in.flag()) {
      (in.flag() ? err : out).accept(in.bytes());
    }
    return in.count();
  }
}
