package noalias.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes what a {@link Decoder} reads. */
final class Encoder {
  private ByteBuffer buffer = ByteBuffer.allocate(1024);

  Encoder number(long value) {
    room(Long.BYTES).putLong(value);
    return this;
  }

  Encoder count(int value) {
    room(Integer.BYTES).putInt(value);
    return this;
  }

  Encoder flag(boolean value) {
    return count(value ? 1 : 0);
  }

  Encoder bytes(byte[] value) {
    count(value.length).room(value.length).put(value);
    return this;
  }

  Encoder text(String value) {
    return bytes(value.getBytes(UTF_8));
  }

  <T> Encoder each(Collection<T> items, Consumer<T> write) {
    count(items.size());
    items.forEach(write);
    return this;
  }

  <T> Encoder optional(@Nullable T item, Consumer<T> write) {
    return each(item == null ? List.of() : List.of(item), write);
  }

  byte[] finish() {
    return Arrays.copyOf(buffer.array(), buffer.position());
  }

  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      buffer = ByteBuffer.allocate(2 * (buffer.position() + bytes)).put(buffer.flip());
    }
    return buffer;
  }
}
