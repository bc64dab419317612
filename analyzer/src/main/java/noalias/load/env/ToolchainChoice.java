package noalias.load.env;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  private final @Nullable Installation local;
  private final String setting;
  private final Map<String, Optional<Installation>> others = new HashMap<>();
  private final Map<Path, ModFile> workFiles = new HashMap<>();

  /** Finds the local toolchain, and adds what is wrong with the settings to {@code notices}. */
  public ToolchainChoice(
      Path workingDirectory, Map<String, String> environment, Settings user, List<String> notices) {
    this.workingDirectory = workingDirectory;
    this.environment = environment;
    this.user = user;
    Installation named = Installation.at(user.path("GOROOT"));
    if (named == null && !user.get("GOROOT").isEmpty()) {
      notices.add("GOROOT=" + user.get("GOROOT") + " holds no Go installation and is ignored");
    }
    local = named != null ? named : onPath("go");
    Settings all =
        local == null || !user.get("GOTOOLCHAIN").isEmpty()
            ? user
            : user.withDefaultsOf(local.goroot());
    setting = all.get("GOTOOLCHAIN", "local");
    if (GoVersion.parse(firstChoice()) == null && !maySwitch() && !setting.equals("local")) {
      notices.add("GOTOOLCHAIN=" + setting + " names no toolchain and is ignored");
    }
  }

  /** The toolchain of a go command that is run in the directory. */
  public synchronized Toolchain in(Path directory) {
    ModFile mainFile = mainFile(directory);
    GoVersion required = mainFile.goVersion();
    if (local == null) {
      GoVersion assumed = later(GoVersion.OLDEST_MIRRORED, required);
      return new Toolchain(null, assumed, assumed, null);
    }
    String wanted = wantedInsteadOf(local, mainFile);
    Installation other =
        wanted == null
            ? null
            : others
                .computeIfAbsent(wanted, name -> Optional.ofNullable(find(name, local)))
                .orElse(null);
    Installation chosen = other == null ? local : other;
    GoVersion version = chosen.version();
    String shortfall = null;
    if (wanted != null && other == null) {
      shortfall =
          "toolchain "
              + wanted
              + " is not installed, so "
              + version
              + " is used; \"go version\" downloads it";
      required = GoVersion.parse(wanted);
    } else if (required != null && required.isAfter(version)) {
      shortfall = "this module requires " + required + ", but the toolchain is " + version;
    }
    return new Toolchain(chosen, version, later(version, required), shortfall);
  }

  /** A go.work speaks only for the modules that it uses. */
  private ModFile mainFile(Path directory) {
    Path modFile = Disk.findUpward(directory, "go.mod");
    Path workFile = user.workFileFor(directory);
    if (workFile != null) {
      ModFile work = workFiles.computeIfAbsent(workFile, ModFileParser::read);
      if (modFile == null || work.uses(Disk.parent(workFile), Disk.parent(modFile))) {
        return work;
      }
    }
    return modFile == null ? new ModFile() : ModFileParser.read(modFile);
  }

  private static GoVersion later(GoVersion version, @Nullable GoVersion other) {
    return other != null && other.isAfter(version) ? other : version;
  }

  private String firstChoice() {
    return setting.contains("+") ? setting.substring(0, setting.indexOf('+')) : setting;
  }

  private boolean maySwitch() {
    return setting.equals("auto") || setting.equals("path") || setting.contains("+");
  }

  /** The name of the toolchain that the go command would switch to, if any. */
  private @Nullable String wantedInsteadOf(Installation local, ModFile mainFile) {
    String name = firstChoice();
    GoVersion named = GoVersion.parse(name);
    GoVersion version = named == null ? local.version() : named;
    if (maySwitch() && !mainFile.toolchain().equals("default")) {
      for (String demand : List.of(mainFile.toolchain(), toolchainOfGoLine(mainFile))) {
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
  private static String toolchainOfGoLine(ModFile mainFile) {
    GoVersion version = mainFile.goVersion();
    return version != null && mainFile.goLine().equals("1." + version.minor())
        ? "go" + mainFile.goLine() + ".0"
        : "go" + mainFile.goLine();
  }

  private @Nullable Installation onPath(String program) {
    return Installation.behind(user.findProgram(program), workingDirectory, environment);
  }

  private @Nullable Installation find(String name, Installation local) {
    // The name may come from the tree being checked, and must not lead out of PATH or the cache.
    if (name.contains("/") || name.contains("\\")) {
      return null;
    }
    Installation onPath = onPath(name);
    Path cache = user.moduleCache();
    if (onPath != null || cache == null) {
      return onPath;
    }
    Platform host = local.host(Platform.ofThisJvm());
    Path downloaded =
        Disk.resolve(
            cache, "golang.org/toolchain@v0.0.1-" + name + "." + host.os() + "-" + host.arch());
    return downloaded != null && Disk.exists(downloaded) ? Installation.at(downloaded) : null;
  }
}
