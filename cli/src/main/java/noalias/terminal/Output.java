package noalias.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A stream of UTF-8, whatever the locale. It never throws: the first failure is kept for the end of
 * the run, and what is written after it is dropped.
 */
public final class Output extends Writer {
  private static final int USUAL_WIDTH = 80;
  private static final int NARROWEST = 24;

  private final CopyingStream stream;
  private final Writer writer;
  private final boolean terminal;
  private final Style style;
  private final int width;
  private volatile @Nullable IOException failure;

  public Output(OutputStream stream, boolean terminal, Map<String, String> environment) {
    this.stream = new CopyingStream(stream);
    this.writer = new BufferedWriter(new OutputStreamWriter(this.stream, UTF_8));
    this.terminal = terminal;
    this.style = Style.choose(terminal, environment);
    this.width = terminal ? columns(environment.getOrDefault("COLUMNS", "")) : Layout.UNLIMITED;
  }

  /** A file, which never gets colour. */
  public Output(OutputStream stream) {
    this(stream, false, Map.of());
  }

  /** Java cannot ask a terminal for its size, so the launcher sets the variable. */
  private static int columns(String variable) {
    try {
      int columns = Integer.parseInt(variable);
      return columns > 0 ? Math.min(Layout.UNLIMITED, Math.max(NARROWEST, columns)) : USUAL_WIDTH;
    } catch (NumberFormatException unset) {
      return USUAL_WIDTH;
    }
  }

  public boolean isTerminal() {
    return terminal;
  }

  public Style style() {
    return style;
  }

  /** The columns of the terminal, or {@link Layout#UNLIMITED}. */
  public int width() {
    return width;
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

  /** Hands all that is written from here on to {@code copy} too; null ends that. */
  public void copyTo(@Nullable Consumer<byte[]> copy) {
    stream.copy = copy;
  }

  /** Shows at once what will be wiped out again, and so is no part of a copy. */
  void flash(String text) {
    flush();
    Consumer<byte[]> copy = stream.copy;
    stream.copy = null;
    write(text);
    flush();
    stream.copy = copy;
  }

  public void line(String text) {
    write(text + "\n");
  }

  /** One line in a pipe, and as many as it needs on a terminal. */
  public void paragraph(String text) {
    paragraph(text, 0);
  }

  /** As {@link #paragraph(String)}, with every line but the first indented. */
  public void paragraph(String text, int indent) {
    line(fit(text, indent));
  }

  /** What {@link #paragraph(String, int)} would write, less the last line's end. */
  public String fit(String text, int indent) {
    return terminal ? String.join("\n", Layout.wrap(text, width, indent)) : text;
  }

  /** A name and what it means, in two columns; or one below the other where those do not fit. */
  public void definition(String name, int column, String meaning) {
    if (width - column >= NARROWEST && Layout.width(name) < column) {
      paragraph(Layout.alignLeft(name, column) + meaning, column);
    } else {
      paragraph(name);
      int indent = width - column >= NARROWEST ? column : 4;
      paragraph(" ".repeat(indent) + meaning, indent);
    }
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
      if (failure == null) {
        stream.write(bytes);
      }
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
