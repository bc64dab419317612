package noalias.load;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.load.disk.Disk;
import noalias.load.disk.TextLists;
import noalias.load.env.GoFlags;
import noalias.load.env.Installation;
import noalias.load.env.Platform;
import noalias.load.env.Settings;
import noalias.load.env.ToolTags;
import noalias.load.env.Toolchain;
import noalias.load.env.ToolchainChoice;
import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/** The build that the go command would make here: its toolchain, platform and tags. */
public final class BuildContext {
  private final Path workingDirectory;
  private final Map<String, String> environment;
  private final List<String> notices;
  private final Settings user;
  private final ToolchainChoice choice;
  private final Toolchain chosen;
  private final List<String> givenTags;
  private final @Nullable Path goroot;
  private final GoVersion toolchain;
  private final Settings settings;
  private final GoFlags flags;
  private final Platform target;
  private final List<String> userTags;
  private final boolean cgoEnabled;
  private final boolean frees;
  private final Set<String> tags = new HashSet<>();
  private final Set<Path> installed = new HashSet<>();

  /**
   * Reads only the given environment, so one with GOROOT and no PATH needs no go command.
   *
   * @param tags those of {@code -tags}, which replace the ones in GOFLAGS if there are any
   */
  public static BuildContext detect(
      Path workingDirectory, Map<String, String> environment, List<String> tags) {
    Path directory = workingDirectory.toAbsolutePath().normalize();
    List<String> notices = new ArrayList<>();
    Settings user = Settings.ofUser(directory, environment, Platform.ofThisJvm());
    ToolchainChoice choice = new ToolchainChoice(directory, environment, user, notices);
    Toolchain chosen = choice.in(directory);
    if (chosen.shortfall() != null) {
      notices.add(chosen.shortfall());
    }
    return new BuildContext(directory, environment, user, choice, chosen, tags, notices);
  }

  /** The build of another module, or with other tags. */
  BuildContext with(Toolchain other, List<String> given) {
    return new BuildContext(workingDirectory, environment, user, choice, other, given, List.of());
  }

  private BuildContext(
      Path workingDirectory,
      Map<String, String> environment,
      Settings user,
      ToolchainChoice choice,
      Toolchain chosen,
      List<String> given,
      List<String> notices) {
    this.workingDirectory = workingDirectory;
    this.environment = environment;
    this.user = user;
    this.choice = choice;
    this.chosen = chosen;
    this.givenTags = given;
    this.notices = notices;
    Platform jvm = Platform.ofThisJvm();
    Installation installation = chosen.installation();
    Platform host = installation == null ? jvm : installation.host(jvm);
    goroot = installation == null ? null : installation.goroot();
    toolchain = chosen.version();
    settings = installation == null ? user : user.withDefaultsOf(installation.goroot());
    flags = new GoFlags(settings.get("GOFLAGS"));
    target = new Platform(settings.get("GOOS", host.os()), settings.get("GOARCH", host.arch()));
    String spelled = given.isEmpty() ? flags.value("tags") : String.join(",", given);
    userTags = spelled == null ? List.of() : TextLists.split(spelled, ", ");
    cgoEnabled = usesCgo(settings, host, target);
    frees =
        installation != null
            && ToolTags.enablesFreeing(settings.get("GOEXPERIMENT"))
            && flags.againstFreeing().isEmpty()
            && installation.compilerFrees();
    for (Path root : Arrays.asList(goroot, settings.moduleCache())) {
      if (root != null && !workingDirectory.startsWith(Disk.realOrSame(root))) {
        installed.addAll(List.of(root, Disk.realOrSame(root)));
      }
    }
    collectTags();
  }

  public Path workingDirectory() {
    return workingDirectory;
  }

  public Map<String, String> environment() {
    return environment;
  }

  /** A variable from the environment or Go's configuration files; empty if it is not set. */
  public String setting(String name) {
    return settings.get(name);
  }

  public String goos() {
    return target.os();
  }

  public String goarch() {
    return target.arch();
  }

  /** The chosen toolchain's version, or the one assumed if no Go is installed. */
  public GoVersion toolchain() {
    return toolchain;
  }

  /** The release whose compiler is mirrored: the nearest known one to the toolchain. */
  public GoVersion rules() {
    if (toolchain.isAfter(GoVersion.NEWEST_MIRRORED)) {
      return GoVersion.NEWEST_MIRRORED;
    }
    return toolchain.isAfter(GoVersion.OLDEST_MIRRORED)
        ? toolchain.language()
        : GoVersion.OLDEST_MIRRORED;
  }

  /**
   * Whether programs that this toolchain builds, with the user's settings, really free outgrown
   * arrays. No released Go does, whatever GOEXPERIMENT says.
   */
  public boolean frees() {
    return frees;
  }

  /** Whether the compiler was built with the experiment, be it turned off for this build. */
  public boolean compilerFrees() {
    Installation installation = chosen.installation();
    return installation != null && installation.compilerFrees();
  }

  /** False if the module or GOTOOLCHAIN asks for another toolchain than the one that was found. */
  public boolean hasWantedToolchain() {
    return chosen.shortfall() == null;
  }

  /** Null if no Go is installed. */
  public @Nullable Path goroot() {
    return goroot;
  }

  /** Whether the go command has the compiler make code for a shared library or the like. */
  public boolean isPositionIndependent() {
    String mode = flags.value("buildmode");
    return switch (mode == null ? "default" : mode) {
      case "default" -> List.of("android", "darwin", "ios").contains(goos());
      case "pie", "c-shared", "c-archive" -> !List.of("aix", "windows").contains(goos());
      case "shared", "plugin" -> true;
      default -> false;
    };
  }

  public boolean cgoEnabled() {
    return cgoEnabled;
  }

  public boolean hasTag(String tag) {
    return tags.contains(tag);
  }

  /** The tags from {@code -tags} or GOFLAGS. */
  public List<String> userTags() {
    return userTags;
  }

  /** The flags in GOFLAGS under which the compiler decides otherwise, such as {@code -race}. */
  public List<String> unmirroredFlags() {
    return flags.unmirrored();
  }

  /** Whether the path is in GOROOT or the module cache, and so no part of the user's own tree. */
  public boolean isInstalled(Path path) {
    return installed.stream().anyMatch(path::startsWith);
  }

  ToolchainChoice toolchains() {
    return choice;
  }

  Toolchain chosen() {
    return chosen;
  }

  List<String> givenTags() {
    return givenTags;
  }

  Settings settings() {
    return settings;
  }

  /** The value of a flag in GOFLAGS, whose name is given without a dash. */
  public @Nullable String flag(String name) {
    return flags.value(name);
  }

  /** What is to be said about the toolchain and the build; {@link Loader#notices} includes it. */
  public List<String> notices() {
    List<String> all = new ArrayList<>(notices);
    all.addAll(Unmirrored.in(this));
    return all;
  }

  /** Unless it is set, cgo is on for a native build that has a C compiler. */
  private static boolean usesCgo(Settings settings, Platform host, Platform target) {
    return switch (settings.get("CGO_ENABLED")) {
      case "0" -> false;
      case "1" -> true;
      default ->
          target.isSame(host)
              && (!settings.get("CC").isEmpty()
                  || settings.findProgram(target.defaultCCompiler()) != null);
    };
  }

  private void collectTags() {
    tags.addAll(target.systemTags());
    tags.add(target.arch());
    tags.add("gc");
    tags.addAll(userTags);
    tags.addAll(ToolTags.of(target, toolchain, settings));
    for (int minor = 1; chosen.release().atLeast(minor); minor++) {
      tags.add("go1." + minor);
    }
    if (cgoEnabled) {
      tags.add("cgo");
    }
    if (tags.contains("goexperiment.boringcrypto")) {
      tags.add("boringcrypto");
    }
  }
}
