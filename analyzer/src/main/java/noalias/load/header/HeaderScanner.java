package noalias.load.header;

import static java.nio.charset.StandardCharsets.UTF_8;

import noalias.source.SourceText;

/** Steps through the comments, package clause and imports that open a Go file. */
final class HeaderScanner {
  private final byte[] bytes;
  private int position;

  HeaderScanner(byte[] bytes) {
    this.bytes = bytes;
    this.position = SourceText.startOf(bytes);
  }

  int position() {
    return position;
  }

  String textFrom(int start) {
    return new String(bytes, start, position - start, UTF_8);
  }

  /** Skips white space, and tells how many lines ended in it. */
  int skipSpace() {
    int lineEnds = 0;
    while (position < bytes.length && bytes[position] >= 0 && bytes[position] <= ' ') {
      lineEnds += bytes[position++] == '\n' ? 1 : 0;
    }
    return lineEnds;
  }

  boolean isAt(String ascii) {
    for (int i = 0; i < ascii.length(); i++) {
      if (position + i >= bytes.length || bytes[position + i] != ascii.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether that is the first character, after any blanks, of the line comment that starts here.
   */
  boolean isAtCommentOpening(char wanted) {
    int at = position + 2;
    while (at < bytes.length && bytes[at] != '\n' && bytes[at] <= ' ') {
      at++;
    }
    return at < bytes.length && bytes[at] == wanted;
  }

  /** Skips the comment that starts here, if one does. */
  boolean skipComment() {
    if (isAt("//")) {
      skipTo('\n');
      return true;
    }
    if (!isAt("/*")) {
      return false;
    }
    position += 2;
    for (skipTo('*'); position < bytes.length && !isAt("*/"); skipTo('*')) {
      position++;
    }
    position = Math.min(position + 2, bytes.length);
    return true;
  }

  /** The next word, string with its quotes, or other character; empty at the end of the file. */
  String token() {
    do {
      skipSpace();
    } while (skipComment());
    int start = position;
    if (position < bytes.length) {
      byte first = bytes[position++];
      if (first == '"' || first == '`') {
        skipTo((char) first);
        position = Math.min(position + 1, bytes.length);
      } else if (isWordByte(first)) {
        while (position < bytes.length && isWordByte(bytes[position])) {
          position++;
        }
      }
    }
    return textFrom(start);
  }

  private void skipTo(char wanted) {
    int at = position;
    while (at < bytes.length && bytes[at] != wanted) {
      at++;
    }
    position = at;
  }

  static boolean isWordByte(int b) {
    return b < 0
        || b > 127
        || b == '_'
        || (b >= '0' && b <= '9')
        || ((b | 0x20) >= 'a' && (b | 0x20) <= 'z');
  }
}
