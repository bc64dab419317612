package noalias.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs a program to its end. */
public final class Subprocess {
  /** What a program printed, on either stream. */
  public record Result(int status, List<String> lines) {
    /** Its last few lines, which is where a failure is explained. */
    public String ending() {
      return String.join("; ", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
    }
  }

  private Subprocess() {}

  static Result run(ProcessBuilder builder) throws IOException {
    List<String> lines = new ArrayList<>();
    return new Result(stream(builder.redirectErrorStream(true), lines::add), lines);
  }

  /** Hands over each line of stderr as it comes, and of stdout too if the builder merges them. */
  static int stream(ProcessBuilder builder, Consumer<String> consumer) throws IOException {
    Process process = builder.start();
    return drain(
        process,
        builder.redirectErrorStream() ? process.getInputStream() : process.getErrorStream(),
        consumer);
  }

  /** Hands over each line of one of its streams, and returns its exit status. */
  public static int drain(Process process, InputStream output, Consumer<String> consumer)
      throws IOException {
    process.getOutputStream().close();
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(output, UTF_8))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        consumer.accept(line);
      }
      return process.waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for a program");
    } finally {
      process.destroy();
    }
  }
}
