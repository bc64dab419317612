package noalias.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;

/** Applies edits in memory. */
public final class Edits {
  private Edits() {}

  /** The edits must be sorted and disjoint. */
  public static byte[] apply(byte[] text, List<Edit> edits) {
    ByteArrayOutputStream result = new ByteArrayOutputStream(text.length);
    int done = 0;
    for (Edit edit : edits) {
      result.write(text, done, edit.start() - done);
      result.writeBytes(edit.replacement().getBytes(UTF_8));
      done = edit.end();
    }
    result.write(text, done, text.length - done);
    return result.toByteArray();
  }

  /** Replaces a span, leaving out the lines at both ends that stay the same. */
  public static Edit ofChangedLines(byte[] original, int start, int end, String after) {
    byte[] changed = after.getBytes(UTF_8);
    int most = Math.min(changed.length, end - start);
    int head = 0;
    for (int i = 0; i < most && changed[i] == original[start + i]; i++) {
      head = changed[i] == '\n' ? i + 1 : head;
    }
    int tail = 0;
    for (int i = 1; i <= most - head && changed[changed.length - i] == original[end - i]; i++) {
      tail = original[end - i] == '\n' ? i - 1 : tail;
    }
    String replacement = new String(changed, head, changed.length - tail - head, UTF_8);
    return new Edit(start + head, end - tail, replacement);
  }
}
