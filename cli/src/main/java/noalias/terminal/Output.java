package noalias.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stream of UTF-8, whatever the locale. It never throws: the first failure is kept for the end of
 * the run, and what is written after it is dropped.
 */
public final class Output extends Writer {
  private final OutputStream stream;
  private final Writer writer;
  private final boolean terminal;
  private final Style style;
  private volatile @Nullable IOException failure;

  public Output(OutputStream stream, boolean terminal, Map<String, String> environment) {
    this.stream = stream;
    this.writer = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
    this.terminal = terminal;
    this.style = Style.choose(terminal, environment);
  }

  /** A file, which never gets colour. */
  public Output(OutputStream stream) {
    this(stream, false, Map.of());
  }

  public boolean isTerminal() {
    return terminal;
  }

  public Style style() {
    return style;
  }

  public @Nullable IOException failure() {
    return failure;
  }

  /** Whether the reader has left, as {@code head} does, which is no fault of the run. */
  public boolean isClosedPipe() {
    // The JDK gives no error number, only the system's words.
    IOException e = failure;
    String message = e == null ? "" : String.valueOf(e.getMessage());
    return message.contains("pipe");
  }

  public void line(String text) {
    write(text + "\n");
  }

  @Override
  public void write(String text) {
    write(text.toCharArray(), 0, text.length());
  }

  @Override
  public void write(char[] characters, int offset, int length) {
    try {
      if (failure == null) {
        writer.write(characters, offset, length);
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  /** Passes bytes on as they are, UTF-8 or not. */
  public void writeBytes(byte[] bytes) {
    flush();
    try {
      stream.write(bytes);
    } catch (IOException e) {
      failure = e;
    }
  }

  @Override
  public void flush() {
    try {
      if (failure == null) {
        writer.flush();
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  @Override
  public void close() {
    try {
      writer.close();
    } catch (IOException e) {
      if (failure == null) {
        failure = e;
      }
    }
  }
}
