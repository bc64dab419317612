package noalias.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} of the same build wrote. */
final class Decoder {
  private final ByteBuffer buffer;

  Decoder(byte[] bytes) {
    buffer = ByteBuffer.wrap(bytes);
  }

  long number() {
    return buffer.getLong();
  }

  int count() {
    return buffer.getInt();
  }

  boolean flag() {
    return count() != 0;
  }

  byte[] bytes() {
    byte[] value = new byte[count()];
    buffer.get(value);
    return value;
  }

  String text() {
    return new String(bytes(), UTF_8);
  }

  <T> List<T> each(Supplier<T> read) {
    List<T> items = new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      items.add(read.get());
    }
    return items;
  }

  <T> @Nullable T optional(Supplier<T> read) {
    return flag() ? read.get() : null;
  }
}
