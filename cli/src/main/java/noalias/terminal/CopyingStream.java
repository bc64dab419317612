package noalias.terminal;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A stream that can show its bytes to someone else as well. */
final class CopyingStream extends FilterOutputStream {
  @Nullable Consumer<byte[]> copy;

  CopyingStream(OutputStream stream) {
    super(stream);
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    out.write(bytes, offset, length);
    if (copy != null) {
      copy.accept(Arrays.copyOfRange(bytes, offset, offset + length));
    }
  }
}
