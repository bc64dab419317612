package noalias.load.env;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import noalias.load.disk.Disk;
import noalias.load.module.ModFile;
import noalias.load.module.ModFileParser;
import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/** Picks the toolchain by the rules of https://go.dev/doc/toolchain, but never downloads one. */
public final class ToolchainChoice {
  private final Path workingDirectory;
  private final Map<String, String> environment;
  private final Settings user;
  private final List<String> notices;
  private final ModFile mainFile;

  public ToolchainChoice(
      Path workingDirectory, Map<String, String> environment, Settings user, List<String> notices) {
    this.workingDirectory = workingDirectory;
    this.environment = environment;
    this.user = user;
    this.notices = notices;
    Path file = user.workFileFor(workingDirectory);
    file = file != null ? file : Disk.findUpward(workingDirectory, "go.mod");
    this.mainFile = file == null ? new ModFile() : ModFileParser.read(file);
  }

  /** Null if no Go is installed. */
  public @Nullable Installation choose() {
    Installation local = local();
    if (local == null) {
      return null;
    }
    String wanted = wantedInsteadOf(local);
    Installation other = wanted == null ? null : find(wanted, local);
    Installation chosen = other == null ? local : other;
    GoVersion required = mainFile.goVersion();
    if (wanted != null && other == null) {
      notices.add(
          "toolchain "
              + wanted
              + " is not installed, so "
              + local.version()
              + " is used; \"go version\" downloads it");
    } else if (required != null && required.isAfter(chosen.version())) {
      notices.add(
          "this module requires " + required + ", but the toolchain is " + chosen.version());
    }
    return chosen;
  }

  /** With no Go installed: the oldest mirrored release that could build the main module. */
  public GoVersion assumedVersion() {
    GoVersion required = mainFile.goVersion();
    return required != null && required.isAfter(GoVersion.OLDEST_MIRRORED)
        ? required
        : GoVersion.OLDEST_MIRRORED;
  }

  private @Nullable Installation local() {
    Installation named = Installation.at(user.path("GOROOT"));
    if (named != null) {
      return named;
    }
    if (!user.get("GOROOT").isEmpty()) {
      notices.add("GOROOT=" + user.get("GOROOT") + " holds no Go installation and is ignored");
    }
    return Installation.behind(user.findProgram("go"), workingDirectory, environment);
  }

  /** The name of the toolchain that the go command would switch to, if any. */
  private @Nullable String wantedInsteadOf(Installation local) {
    String setting = user.get("GOTOOLCHAIN");
    if (setting.isEmpty()) {
      setting = user.withDefaultsOf(local.goroot()).get("GOTOOLCHAIN", "local");
    }
    int plus = setting.indexOf('+');
    String name = plus < 0 ? setting : setting.substring(0, plus);
    boolean localFirst = name.equals("auto") || name.equals("path");
    GoVersion named = GoVersion.parse(name);
    if (named == null && !localFirst && !name.equals("local")) {
      notices.add("GOTOOLCHAIN=" + setting + " names no toolchain and is ignored");
    }
    GoVersion version = named == null ? local.version() : named;
    if ((localFirst || plus >= 0) && !mainFile.toolchain().equals("default")) {
      for (String demand : List.of(mainFile.toolchain(), toolchainOfGoLine())) {
        GoVersion demanded = GoVersion.parse(demand);
        if (demanded != null && demanded.isAfter(version)) {
          name = demand;
          version = demanded;
        }
      }
    }
    return version.isAfter(local.version()) || local.version().isAfter(version) ? name : null;
  }

  /** The line {@code go 1.27} names a language, whose first toolchain is go1.27.0. */
  private String toolchainOfGoLine() {
    GoVersion version = mainFile.goVersion();
    return version != null && mainFile.goLine().equals("1." + version.minor())
        ? "go" + mainFile.goLine() + ".0"
        : "go" + mainFile.goLine();
  }

  private @Nullable Installation find(String name, Installation local) {
    // The name may come from the tree being checked, and must not lead out of PATH or the cache.
    if (name.contains("/") || name.contains("\\")) {
      return null;
    }
    Installation onPath =
        Installation.behind(user.findProgram(name), workingDirectory, environment);
    Path cache = user.moduleCache();
    if (onPath != null || cache == null) {
      return onPath;
    }
    Platform host = local.host(Platform.ofThisJvm());
    Path downloaded =
        Disk.resolve(
            cache, "golang.org/toolchain@v0.0.1-" + name + "." + host.os() + "-" + host.arch());
    return downloaded != null && Files.exists(downloaded) ? Installation.at(downloaded) : null;
  }
}
