package noalias.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/**
 * Makes gofmt'ed Go programs of random slice-building functions. A program prints what each
 * function returns for several inputs, nil or not, with its error or panic and the order of its
 * side effects, but no capacity: its output is the same under any compiler and after any sound
 * rewrite.
 */
public final class RandomPrograms {
  private static final int HELPERS = 12;

  private RandomPrograms() {}

  /** Writes a module of one main package: go.mod and main.go. */
  public static void write(Path directory, long seed, int functions) throws IOException {
    Files.createDirectories(directory);
    Files.writeString(directory.resolve("go.mod"), "module example.com/random\n\ngo 1.26\n");
    Files.writeString(directory.resolve("main.go"), program(seed, functions));
  }

  /** The text of main.go, with functions named F0, F1 and so on. */
  public static String program(long seed, int functions) {
    Random random = Dice.seeded(seed);
    StringBuilder program = new StringBuilder(resource("prelude.go.txt"));
    for (int i = 0; i < HELPERS; i++) {
      program.append('\n').append(RandomHelper.write(random, i));
    }
    StringBuilder main = new StringBuilder("\nfunc main() {\n");
    for (int i = 0; i < functions; i++) {
      RandomFunction function = new RandomFunction(random, "F" + i, HELPERS);
      program.append('\n').append(function.write());
      main.append('\t').append(function.invocation()).append('\n');
    }
    return program.append(main).append("}\n").toString();
  }

  static String resource(String name) {
    try (InputStream in = RandomPrograms.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
