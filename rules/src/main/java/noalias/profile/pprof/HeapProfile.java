package noalias.profile.pprof;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * All that a program allocated, as far as a heap profile recorded it.
 *
 * @param rate the mean number of bytes between two samples; 1 or less if none was left out
 * @param snapshotTime when it was taken, in nanoseconds; 0 if unknown, or if it covers only a
 *     period
 */
public record HeapProfile(
    List<Sample> samples, List<PprofFunction> functions, long rate, long snapshotTime) {
  /** The limit on a profile's size, after decompression. */
  public static final int MAX_BYTES = 64 << 20;

  /** More bytes than any fleet allocates, and few enough that their sums cannot overflow. */
  private static final double MOST_ALLOCATED = 0x1p60;

  private static final int GZIP_FIRST_BYTE = 0x1f;

  public static HeapProfile read(Path file) throws IOException, ProfileException {
    return read(Files.newInputStream(file));
  }

  /** Reads profile.proto, which Go compresses and some tools that store profiles do not. */
  public static HeapProfile read(InputStream stream) throws IOException, ProfileException {
    // A named pipe cannot tell GZIPInputStream how much is left, so the bytes are read first.
    try (stream) {
      byte[] bytes = readAll(stream);
      if (bytes.length == 0) {
        throw new ProfileException("it is empty");
      } else if (bytes[0] == GZIP_FIRST_BYTE) {
        bytes = readAll(new GZIPInputStream(new ByteArrayInputStream(bytes), 1 << 16));
      }
      return new PprofDecoder(bytes).decode();
    } catch (EOFException | ZipException damaged) {
      throw new ProfileException("it is cut short or damaged");
    }
  }

  private static byte[] readAll(InputStream in) throws IOException, ProfileException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new ProfileException(
          "it is over the limit of " + (MAX_BYTES >> 20) + " MiB after decompression");
    }
    return bytes;
  }

  /** Refuses samples whose figures no program can have reached. */
  public static void requireSummable(List<Sample> samples) throws ProfileException {
    double bytes = 0;
    for (Sample each : samples) {
      bytes +=
          Math.max(
              Math.abs((double) each.bytes()), Math.abs((double) each.objects() * each.size()));
    }
    if (bytes > MOST_ALLOCATED) {
      throw new ProfileException("it is damaged, since its samples add up to more than an exabyte");
    }
  }

  /** What was allocated since an earlier profile of the same process. It may have no samples. */
  public HeapProfile minus(HeapProfile base) {
    return new HeapProfile(
        new SampleSums().add(samples).subtract(base.samples).positive(), functions, rate, 0);
  }

  /** The bytes of another profile that this one lacks, as a later one of its process never does. */
  public long lacks(HeapProfile other) {
    return new SampleSums().add(samples).subtract(other.samples).deficit();
  }

  /**
   * Whether it is a later snapshot of the other's process, and so counts all that the other does.
   */
  public boolean continues(HeapProfile other) {
    return other.snapshotTime > 0
        && snapshotTime > other.snapshotTime
        && rate == other.rate
        && bytes() > other.bytes()
        && lacks(other) == 0;
  }

  public long bytes() {
    long bytes = 0;
    for (Sample sample : samples) {
      bytes += sample.bytes();
    }
    return bytes;
  }
}
