package noalias.load;

import java.util.ArrayList;
import java.util.List;
import noalias.load.env.Platform;
import noalias.load.version.GoVersion;
import noalias.load.version.Releases;

/** Tells where the verdicts are not those of the build that the user would make. */
final class Unmirrored {
  private Unmirrored() {}

  static List<String> in(BuildContext context) {
    List<String> notices = new ArrayList<>();
    GoVersion toolchain = context.toolchain();
    String usingRules = "using the rules of " + context.rules();
    if (context.goroot() == null) {
      notices.add(
          "Go is not installed, so verdicts that hang on the standard library are unknown; "
              + usingRules
              + ". Install Go (https://go.dev/dl/) or set GOROOT");
    } else if (!Releases.canFree(toolchain)) {
      notices.add(toolchain + " has no optimization that frees outgrown arrays; " + usingRules);
    } else if (toolchain.atLeast(GoVersion.NEWEST_MIRRORED.minor() + 1)) {
      notices.add(toolchain + " is newer than any compiler that noalias knows; " + usingRules);
    }
    if (!Platform.isKnownOs(context.goos()) || !Platform.isKnownArch(context.goarch())) {
      notices.add(
          "Go has no platform "
              + context.goos()
              + "/"
              + context.goarch()
              + "; check GOOS and GOARCH");
    }
    List<String> unmirrored = context.unmirroredFlags();
    if (!unmirrored.isEmpty()) {
      notices.add(about(String.join(" ", unmirrored) + " in GOFLAGS"));
    }
    for (String experiment : List.of("newinliner", "loopvar")) {
      if (context.hasTag("goexperiment." + experiment)) {
        notices.add(about("GOEXPERIMENT=" + experiment));
      }
    }
    if (!List.of("", "off", "latest").contains(context.setting("GOFIPS140"))) {
      notices.add(about("GOFIPS140=" + context.setting("GOFIPS140")));
    }
    return notices;
  }

  static String about(String what) {
    return what + " is not mirrored: the verdicts are those of a build without it";
  }
}
