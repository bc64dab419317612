package noalias.load.env;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import noalias.load.disk.TextLists;

/** An operating system and an architecture, by Go's names for them. */
public record Platform(String os, String arch) {
  private static final Set<String> UNIX =
      names("aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris");
  private static final Set<String> OTHER_SYSTEMS = names("js nacl plan9 wasip1 windows zos");
  private static final Set<String> ARCHITECTURES =
      names(
          "386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le"
              + " mips64p32 mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64"
              + " wasm wasm32");

  public static Platform ofThisJvm() {
    String os = System.getProperty("os.name", "linux").toLowerCase(Locale.ROOT);
    String arch = System.getProperty("os.arch", "amd64");
    return new Platform(
        os.startsWith("windows") ? "windows" : os.startsWith("mac") ? "darwin" : os,
        switch (arch) {
          case "x86_64" -> "amd64";
          case "x86", "i386", "i686" -> "386";
          case "aarch64" -> "arm64";
          case "loongarch64" -> "loong64";
          default -> arch;
        });
  }

  public static boolean isKnownOs(String name) {
    return UNIX.contains(name) || OTHER_SYSTEMS.contains(name);
  }

  public static boolean isKnownArch(String name) {
    return ARCHITECTURES.contains(name);
  }

  boolean isWindows() {
    return os.equals("windows");
  }

  public boolean isSame(Platform other) {
    return os.equals(other.os) && arch.equals(other.arch);
  }

  /** The build tags that the system satisfies: its own, and those of the family it belongs to. */
  public List<String> systemTags() {
    return switch (os) {
      case "android" -> List.of(os, "linux", "unix");
      case "illumos" -> List.of(os, "solaris", "unix");
      case "ios" -> List.of(os, "darwin", "unix");
      default -> UNIX.contains(os) ? List.of(os, "unix") : List.of(os);
    };
  }

  public String defaultCCompiler() {
    return switch (os) {
      case "darwin", "ios", "freebsd", "openbsd" -> "clang";
      default -> "gcc";
    };
  }

  private static Set<String> names(String spaced) {
    return Set.copyOf(TextLists.split(spaced, " "));
  }
}
