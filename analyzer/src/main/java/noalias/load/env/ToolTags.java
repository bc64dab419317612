package noalias.load.env;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.load.disk.TextLists;
import noalias.load.version.GoVersion;
import noalias.load.version.Releases;

/** The build tags for experiments and for levels of an architecture, such as amd64.v3. */
public final class ToolTags {
  /** The experiment under which an append may free the array that it outgrows. */
  public static final String FREEING = "runtimefreegc";

  private static final List<String> REGISTER_ABI = List.of("regabiwrappers", "regabiargs");

  private ToolTags() {}

  public static List<String> of(Platform target, GoVersion toolchain, Settings settings) {
    List<String> tags = new ArrayList<>();
    for (String experiment : experiments(target, toolchain, settings.get("GOEXPERIMENT"))) {
      tags.add("goexperiment." + experiment);
    }
    // Every verdict is about the build that frees.
    tags.add("goexperiment." + FREEING);
    for (String level : levels(target.arch(), settings)) {
      tags.add(target.arch() + "." + level);
    }
    return tags;
  }

  /** Whether a value of GOEXPERIMENT leaves {@link #FREEING} on. Its last word about it counts. */
  public static boolean enablesFreeing(String setting) {
    List<String> words = TextLists.split(setting, ",");
    return words.lastIndexOf(FREEING)
        > Math.max(words.lastIndexOf("no" + FREEING), words.lastIndexOf("none"));
  }

  private static Set<String> experiments(Platform target, GoVersion toolchain, String setting) {
    Set<String> enabled = defaultExperiments(target, toolchain);
    for (String word : TextLists.split(setting, ",")) {
      boolean off = word.startsWith("no");
      String name = off ? word.substring(2) : word;
      List<String> names = name.equals("regabi") ? REGISTER_ABI : List.of(name);
      if (word.equals("none")) {
        enabled.clear();
      } else if (off) {
        enabled.removeAll(names);
      } else {
        enabled.addAll(names);
      }
    }
    switch (target.arch()) {
      case "amd64", "arm64", "loong64", "ppc64", "ppc64le", "riscv64" ->
          enabled.addAll(REGISTER_ABI);
      case "s390x" ->
          enabled.addAll(Releases.needsRegistersOnS390x(toolchain) ? REGISTER_ABI : List.of());
      default -> enabled.removeAll(REGISTER_ABI);
    }
    if (enabled.contains("simd")) {
      enabled.add("simdstable");
    }
    return enabled;
  }

  private static Set<String> defaultExperiments(Platform target, GoVersion toolchain) {
    Set<String> enabled = new HashSet<>(REGISTER_ABI);
    if (toolchain.atLeast(25) && !List.of("darwin", "ios", "aix").contains(target.os())) {
      enabled.add("dwarf5");
    }
    enabled.addAll(Releases.defaultExperiments(toolchain));
    return enabled;
  }

  private static List<String> levels(String arch, Settings settings) {
    return switch (arch) {
      case "386" -> List.of(settings.get("GO386", "sse2"));
      case "amd64" -> upTo(settings.get("GOAMD64", "v1"), "v1 v2 v3 v4");
      case "arm" -> upTo(settings.get("GOARM", "7"), "5 6 7");
      case "arm64" -> arm64Levels(settings.get("GOARM64", "v8.0"));
      case "mips", "mipsle" -> List.of(settings.get("GOMIPS", "hardfloat"));
      case "mips64", "mips64le" -> List.of(settings.get("GOMIPS64", "hardfloat"));
      case "ppc64", "ppc64le" -> upTo(settings.get("GOPPC64", "power8"), "power8 power9 power10");
      case "riscv64" -> upTo(settings.get("GORISCV64", "rva20u64"), "rva20u64 rva22u64 rva23u64");
      case "wasm" -> TextLists.split("satconv,signext," + settings.get("GOWASM"), ",");
      default -> List.of();
    };
  }

  /** ARMv9.n includes ARMv8.(n+5). */
  private static List<String> arm64Levels(String setting) {
    String version8 = "v8.0 v8.1 v8.2 v8.3 v8.4 v8.5 v8.6 v8.7 v8.8 v8.9";
    if (!setting.startsWith("v9.")) {
      return upTo(setting, version8);
    }
    List<String> levels = new ArrayList<>(upTo(setting, "v9.0 v9.1 v9.2 v9.3 v9.4 v9.5"));
    levels.addAll(upTo("v8." + Math.min(9, levels.size() + 4), version8));
    return levels;
  }

  /** A level implies those below it. Options may follow it after a comma. */
  private static List<String> upTo(String setting, String ascending) {
    List<String> levels = TextLists.split(ascending, " ");
    int comma = setting.indexOf(',');
    int chosen = levels.indexOf(comma < 0 ? setting : setting.substring(0, comma));
    return levels.subList(0, Math.max(chosen, 0) + 1);
  }
}
