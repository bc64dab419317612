package noalias.load.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** 64 bits that tell texts apart: two checksums, for which processors have instructions. */
public final class Digest {
  private final CRC32 high = new CRC32();
  private final CRC32C low = new CRC32C();

  public static long of(byte[] bytes) {
    return new Digest().add(bytes, 0, bytes.length).value();
  }

  public static long of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public Digest add(byte[] bytes, int start, int end) {
    high.update(bytes, start, end - start);
    low.update(bytes, start, end - start);
    return this;
  }

  /** Adds the word and then a zero, which keeps it apart from the next. */
  public Digest add(String word) {
    byte[] bytes = word.getBytes(UTF_8);
    add(bytes, 0, bytes.length);
    high.update(0);
    low.update(0);
    return this;
  }

  public long value() {
    return high.getValue() << Integer.SIZE | low.getValue();
  }
}
