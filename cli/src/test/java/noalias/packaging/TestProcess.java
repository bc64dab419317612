package noalias.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** A real process. A program that is not installed fails the test. */
final class TestProcess {
  record Result(int status, String out, String err) {
    Result expect(int expected) {
      assertEquals(expected, status, out + err);
      return this;
    }
  }

  record Running(Process process, Path out, Path err) {
    Result finish() throws IOException, InterruptedException {
      if (!process.waitFor(10, TimeUnit.MINUTES)) {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        fail("still running: " + process.info());
      }
      var result = new Result(process.exitValue(), Files.readString(out), Files.readString(err));
      Files.delete(out);
      Files.delete(err);
      return result;
    }
  }

  private final ProcessBuilder builder;

  TestProcess(Path directory, Object... words) {
    builder = new ProcessBuilder(Arrays.stream(words).map(Object::toString).toList());
    builder.directory(directory.toFile());
    // Inside a git hook these point at the developer's own repository.
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder.environment().put("NOALIAS_CACHE", Throwaway.ROOT.resolve("target/cache").toString());
  }

  /** For a command that keeps no results, and would take minutes to build a compiler of its own. */
  TestProcess withKeptCompilers() {
    String named = System.getenv("NOALIAS_CACHE");
    return named == null ? without("NOALIAS_CACHE") : with("NOALIAS_CACHE", named);
  }

  TestProcess with(String variable, Object value) {
    builder.environment().put(variable, value.toString());
    return this;
  }

  TestProcess without(String variable) {
    builder.environment().remove(variable);
    return this;
  }

  Running start() throws IOException {
    Path out = Files.createTempFile("noalias", ".out");
    Path err = Files.createTempFile("noalias", ".err");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    process.getOutputStream().close();
    return new Running(process, out, err);
  }

  Result run() throws IOException, InterruptedException {
    return start().finish();
  }
}
