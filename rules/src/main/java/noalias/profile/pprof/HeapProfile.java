package noalias.profile.pprof;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * All that a program allocated, as far as a heap profile recorded it.
 *
 * @param rate the mean number of bytes between two samples; 1 or less if none was left out
 */
public record HeapProfile(List<Sample> samples, List<PprofFunction> routines, long rate) {
  /** The limit on a profile's size, after decompression. */
  public static final int MAX_BYTES = 64 << 20;

  private static final int GZIP_FIRST_BYTE = 0x1f;

  /** Reads profile.proto, which Go compresses and some tools that store profiles do not. */
  public static HeapProfile read(Path file) throws IOException, ProfileException {
    try (PushbackInputStream in = new PushbackInputStream(Files.newInputStream(file))) {
      int first = in.read();
      if (first < 0) {
        throw new ProfileException("the file is empty");
      }
      in.unread(first);
      return decode(first == GZIP_FIRST_BYTE ? new GZIPInputStream(in, 1 << 16) : in);
    } catch (EOFException | ZipException damaged) {
      throw new ProfileException("the file is cut short or damaged");
    }
  }

  private static HeapProfile decode(InputStream in) throws IOException, ProfileException {
    byte[] message = in.readNBytes(MAX_BYTES + 1);
    if (message.length > MAX_BYTES) {
      throw new ProfileException(
          "it is over the limit of " + (MAX_BYTES >> 20) + " MiB after decompression");
    }
    return new PprofDecoder(message).decode();
  }

  public long bytes() {
    long bytes = 0;
    for (Sample sample : samples) {
      bytes += sample.bytes();
    }
    return bytes;
  }
}
