package noalias.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bytes of one file, exactly as saved. Lines and columns are physical and start at 1. */
public final class SourceText {
  private final Path path;
  private final Supplier<byte[]> bytes;
  private volatile int @Nullable [] lineStarts;
  private volatile boolean cited;

  /** Takes ownership of {@code bytes}. */
  public SourceText(Path path, byte[] bytes) {
    this(path, () -> bytes);
  }

  /** For a text that need not stay in memory. It must be given the same bytes each time. */
  public SourceText(Path path, Supplier<byte[]> bytes) {
    this.path = path;
    this.bytes = bytes;
  }

  /** Where a file's text starts: after the byte order mark, if there is one. */
  public static int startOf(byte[] bytes) {
    boolean marked =
        bytes.length >= 3
            && bytes[0] == (byte) 0xEF
            && bytes[1] == (byte) 0xBB
            && bytes[2] == (byte) 0xBF;
    return marked ? 3 : 0;
  }

  /** In UTF-16, a character counts at its first byte: twice if it has four. */
  public static int utf16Units(byte b) {
    return (b & 0xC0) == 0x80 ? 0 : (b & 0xF8) == 0xF0 ? 2 : 1;
  }

  public Path path() {
    return path;
  }

  /** The file's bytes, which callers must not change. */
  public byte[] bytes() {
    return bytes.get();
  }

  public String slice(int start, int end) {
    return new String(bytes(), start, end - start, UTF_8);
  }

  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /**
   * {@code a.go:12}, for a finding in another file. The cache relies on this being the only way.
   */
  public String cite(int offset) {
    cited = true;
    return path.getFileName() + ":" + line(offset);
  }

  public boolean wasCited() {
    return cited;
  }

  /** The column in bytes. */
  public int column(int offset) {
    return offset - lineStart(line(offset)) + 1;
  }

  public int lineCount() {
    return lineStarts().length;
  }

  public int lineStart(int line) {
    return lineStarts()[line - 1];
  }

  /** As {@link #lineStart}, but after the byte order mark. */
  public int textStart(int line) {
    return Math.max(lineStart(line), startOf(bytes()));
  }

  /** The offset of the line's LF or CRLF, or of the end of the file. */
  public int lineEnd(int line) {
    byte[] bytes = bytes();
    int end = line < lineCount() ? lineStart(line + 1) - 1 : bytes.length;
    return end > lineStart(line) && bytes[end - 1] == '\r' ? end - 1 : end;
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      byte[] bytes = bytes();
      starts = new int[bytes.length / 24 + 2];
      int count = 1;
      for (int i = 0; i < bytes.length; i++) {
        if (bytes[i] == '\n') {
          if (count == starts.length) {
            starts = Arrays.copyOf(starts, count * 2);
          }
          starts[count++] = i + 1;
        }
      }
      starts = Arrays.copyOf(starts, count);
      lineStarts = starts;
    }
    return starts;
  }
}
