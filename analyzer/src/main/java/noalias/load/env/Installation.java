package noalias.load.env;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import noalias.load.disk.Disk;
import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/** One Go toolchain on this machine. */
public record Installation(Path goroot, GoVersion version) {
  private static final int LAUNCHER_TIMEOUT_SECONDS = 10;
  private static final String VERSION_CONSTANT = "const Version = ";

  /** Null if the directory holds no standard library. */
  static @Nullable Installation at(@Nullable Path goroot) {
    return goroot != null && Disk.isDirectory(goroot.resolve("src"))
        ? new Installation(goroot, versionAt(goroot))
        : null;
  }

  /**
   * The toolchain behind a go command. It is nearly always in GOROOT/bin; only a version manager's
   * launcher has to be run and asked.
   */
  static @Nullable Installation behind(
      @Nullable Path program, Path workingDirectory, Map<String, String> environment) {
    if (program == null) {
      return null;
    }
    Path goroot = Disk.parent(Disk.parent(Disk.realOrSame(program)));
    return Disk.isDirectory(goroot.resolve("pkg/tool"))
        ? at(goroot)
        : at(askForGoroot(program, workingDirectory, environment));
  }

  /** The platform that the toolchain runs on, which an emulated JVM does not share. */
  public Platform host(Platform jvm) {
    Path tools = goroot.resolve("pkg/tool");
    if (Disk.isDirectory(tools.resolve(jvm.os() + "_" + jvm.arch()))) {
      return jvm;
    }
    for (String arch : List.of("arm64", "amd64", "386", "arm")) {
      if (Disk.isDirectory(tools.resolve(jvm.os() + "_" + arch))) {
        return new Platform(jvm.os(), arch);
      }
    }
    return jvm;
  }

  /** A compiler frees only if it was itself built with the experiment (golang/go#79631). */
  public boolean compilerFrees() {
    return ToolTags.enablesFreeing(Settings.builtInto(goroot).getOrDefault("GOEXPERIMENT", ""));
  }

  private static GoVersion versionAt(Path goroot) {
    List<String> release = Disk.linesIfAny(goroot.resolve("VERSION"));
    GoVersion version = release.isEmpty() ? null : GoVersion.parse(release.get(0));
    if (version != null) {
      return version;
    }
    // A development tree has no VERSION file.
    for (String line : Disk.linesIfAny(goroot.resolve("src/internal/goversion/goversion.go"))) {
      if (line.startsWith(VERSION_CONSTANT)) {
        version = GoVersion.parse("1." + line.substring(VERSION_CONSTANT.length()));
      }
    }
    return version == null ? GoVersion.OLDEST_MIRRORED : version;
  }

  private static @Nullable Path askForGoroot(
      Path program, Path workingDirectory, Map<String, String> environment) {
    ProcessBuilder builder = new ProcessBuilder(program.toString(), "env", "GOROOT");
    builder.directory(workingDirectory.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().remove("GOROOT");
    // Either would otherwise let the go command download a toolchain.
    builder.environment().put("GOTOOLCHAIN", "local");
    builder.environment().put("GOPROXY", "off");
    try {
      Process process = builder.start();
      if (!process.waitFor(LAUNCHER_TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
        process.destroyForcibly();
        return null;
      }
      String answer = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      return process.exitValue() != 0 || answer.isEmpty()
          ? null
          : Disk.resolve(workingDirectory, answer);
    } catch (IOException cannotRun) {
      return null;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
  }
}
