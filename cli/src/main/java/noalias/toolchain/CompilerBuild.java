package noalias.toolchain;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import noalias.command.CommandException;
import noalias.load.env.ToolTags;
import noalias.load.version.GoVersion;

/** Builds {@code cmd/compile} with the experiment on, and the wrapper that swaps it in. */
record CompilerBuild(GoCommand go, Path home, Consumer<String> progress) {
  static final String WRAPPER_SOURCE = "toolexec.go";
  static final String WRAPPER = GoCommand.executable("toolexec");

  private static final String COMPILER_SOURCE = "cmd/compile";

  /** The user's settings are for the target, which may not be this machine. */
  private static final List<String> TARGET_SETTINGS =
      List.of("GOOS", "GOARCH", "GOAMD64", "GOARM64", "GOFIPS140", "GOCACHEPROG");

  /** Runs that start together share one build, and one that was cut short is taken up again. */
  void runUnlessDone(GoVersion version) {
    if (isDone()) {
      return;
    }
    // A file lock keeps out other processes, but fails between the threads of one.
    synchronized (CompilerBuild.class) {
      try (FileChannel lock =
          FileChannel.open(Files.createDirectories(home).resolve("lock"), CREATE, WRITE)) {
        if (lock.tryLock() == null) {
          progress.accept("waiting for another run, which is building the compiler");
          var unused = lock.lock();
        }
        if (!isDone()) {
          progress.accept(
              "building a "
                  + version
                  + " compiler that frees, in "
                  + home
                  + "; this takes a minute or two, once");
          run();
        }
      } catch (IOException e) {
        throw new CommandException("cannot build the compiler in " + home, e);
      }
    }
  }

  private boolean isDone() {
    return Files.exists(home.resolve(WRAPPER))
        && Files.exists(home.resolve(GoCommand.executable("compile")));
  }

  private void run() throws IOException {
    try (TempDirectory work = new TempDirectory(Files.createDirectories(home.resolve("work")))) {
      work.addResource(WRAPPER_SOURCE);
      GoCommand host =
          go.with(
              Map.of(
                  "GOENV", "off",
                  "GOWORK", "off",
                  "GOFLAGS", "-pgo=off",
                  "CGO_ENABLED", "0",
                  "GOEXPERIMENT", ToolTags.FREEING,
                  "GOCACHE", work.path().resolve("cache").toString()));
      for (String setting : TARGET_SETTINGS) {
        host = host.with(setting, "");
      }
      int packages =
          Subprocess.run(host.in(work.path(), "list", "-deps", COMPILER_SOURCE)).lines().size();
      CompileProgress count = new CompileProgress(progress, packages);
      install(host, work.path(), COMPILER_SOURCE, GoCommand.executable("compile"), count);
      install(host, work.path(), WRAPPER_SOURCE, WRAPPER, line -> {});
    }
  }

  private void install(
      GoCommand host, Path work, String source, String program, Consumer<String> onPackage)
      throws IOException {
    List<String> lines = new ArrayList<>();
    ProcessBuilder build = host.in(work, "build", "-v", "-o", program, source);
    int status = Subprocess.stream(build.redirectErrorStream(true), onPackage.andThen(lines::add));
    if (status != 0) {
      throw new CommandException(
          "go build " + source + " failed: " + new Subprocess.Result(status, lines).ending());
    }
    Files.move(work.resolve(program), home.resolve(program), StandardCopyOption.ATOMIC_MOVE);
  }
}
