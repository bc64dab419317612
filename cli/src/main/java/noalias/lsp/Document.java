package noalias.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import noalias.source.SourceText;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.jspecify.annotations.Nullable;

/** One version of an editor's buffer, with the protocol's way of naming places in it. */
final class Document {
  /** Editors leave brackets and letters of other scripts bare, which Java refuses in a path. */
  private static final Pattern UNESCAPED = Pattern.compile("[^\\w%/:.~-]");

  /** RFC 8089 gives this host the meaning of none, but Java refuses it. */
  private static final Pattern LOCALHOST = Pattern.compile("(?i)^file://localhost/");

  private final String uri;
  private final Path path;
  private final @Nullable Integer version;
  private final byte[] bytes;
  private final boolean countsBytes;
  private final int[] lineStarts;

  Document(String uri, Path path, @Nullable Integer version, String text, boolean countsBytes) {
    this(uri, path, version, text.getBytes(UTF_8), countsBytes);
  }

  private Document(
      String uri, Path path, @Nullable Integer version, byte[] bytes, boolean countsBytes) {
    this.uri = uri;
    this.path = path;
    this.version = version;
    this.bytes = bytes;
    this.countsBytes = countsBytes;
    this.lineStarts = lineStarts(bytes);
  }

  /** A file that is not open, and so has no version. */
  static Document saved(SourceText text, boolean countsBytes) {
    return new Document(
        text.path().toUri().toString(), text.path(), null, text.bytes(), countsBytes);
  }

  /** Null for what is no file on this machine, such as an untitled buffer or git's old text. */
  static @Nullable Path pathOf(String uri) {
    try {
      String local = LOCALHOST.matcher(uri).replaceFirst("file:///");
      URI parsed = URI.create(UNESCAPED.matcher(local).replaceAll(Document::escape));
      return "file".equalsIgnoreCase(parsed.getScheme()) ? Path.of(parsed).normalize() : null;
    } catch (IllegalArgumentException notAFile) {
      return null;
    }
  }

  String uri() {
    return uri;
  }

  Path path() {
    return path;
  }

  @Nullable Integer version() {
    return version;
  }

  byte[] bytes() {
    return bytes;
  }

  Document changed(int newVersion, List<TextDocumentContentChangeEvent> changes) {
    Document next =
        changes.isEmpty() ? new Document(uri, path, newVersion, bytes, countsBytes) : this;
    for (TextDocumentContentChangeEvent change : changes) {
      Range range = change.getRange();
      int start = range == null ? 0 : next.offset(range.getStart());
      int end = range == null ? next.bytes.length : Math.max(start, next.offset(range.getEnd()));
      byte[] inserted = change.getText().getBytes(UTF_8);
      ByteArrayOutputStream text = new ByteArrayOutputStream(next.bytes.length + inserted.length);
      text.write(next.bytes, 0, start);
      text.writeBytes(inserted);
      text.write(next.bytes, end, next.bytes.length - end);
      next = new Document(uri, path, newVersion, text.toByteArray(), countsBytes);
    }
    return next;
  }

  /** A place past the end of its line, or of the text, means that end. */
  int offset(Position position) {
    if (position.getLine() >= lineStarts.length) {
      return bytes.length;
    }
    int offset = lineStarts[Math.max(0, position.getLine())];
    int column = 0;
    while (offset < bytes.length && bytes[offset] != '\n' && bytes[offset] != '\r') {
      column += unitsOf(bytes[offset]);
      if (column > position.getCharacter()) {
        break;
      }
      offset++;
    }
    return offset;
  }

  Position position(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = found >= 0 ? found : -found - 2;
    int column = 0;
    for (int at = lineStarts[line]; at < offset; at++) {
      column += unitsOf(bytes[at]);
    }
    return new Position(line, column);
  }

  Range range(int start, int end) {
    return new Range(position(start), position(end));
  }

  private static String escape(MatchResult bare) {
    return URLEncoder.encode(bare.group(), UTF_8).replace("+", "%20");
  }

  private int unitsOf(byte b) {
    return countsBytes ? 1 : SourceText.utf16Units(b);
  }

  /** To the protocol, unlike Go, a lone carriage return ends a line too. */
  private static int[] lineStarts(byte[] bytes) {
    IntStream.Builder starts = IntStream.builder().add(0);
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == '\n'
          || (bytes[i] == '\r' && (i + 1 == bytes.length || bytes[i + 1] != '\n'))) {
        starts.add(i + 1);
      }
    }
    return starts.build().toArray();
  }
}
