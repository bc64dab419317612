package noalias.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Compares texts by line. Lines keep their ends, so that CRLF and a missing newline survive. */
public final class Lines {
  private Lines() {}

  public static List<String> split(byte[] text) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < text.length; i++) {
      if (text[i] == '\n' || i == text.length - 1) {
        lines.add(new String(text, start, i + 1 - start, UTF_8));
        start = i + 1;
      }
    }
    return lines;
  }

  /** The lines of {@code after} that are marked in {@code before}, or are not in it. */
  static BitSet carry(BitSet marked, byte[] before, byte[] after) {
    List<String> afterLines = split(after);
    BitSet carried = new BitSet();
    int line = 1;
    int shift = 0;
    for (AbstractDelta<String> delta : LineDiff.of(split(before), afterLines).getDeltas()) {
      for (; line <= delta.getTarget().getPosition(); line++) {
        carried.set(line, marked.get(line + shift));
      }
      carried.set(line, line + delta.getTarget().size());
      line += delta.getTarget().size();
      shift += delta.getSource().size() - delta.getTarget().size();
    }
    for (; line <= afterLines.size(); line++) {
      carried.set(line, marked.get(line + shift));
    }
    return carried;
  }
}
