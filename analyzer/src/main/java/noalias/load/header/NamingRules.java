package noalias.load.header;

import java.util.function.Predicate;
import noalias.load.env.Platform;

/** What a name alone says about a file's or a directory's place in the build. */
public final class NamingRules {
  private NamingRules() {}

  static boolean isHidden(String name) {
    return name.startsWith(".") || name.startsWith("_");
  }

  public static boolean isSkippedByWildcards(String directoryName) {
    return isHidden(directoryName) || directoryName.equals("testdata");
  }

  public static boolean isGoFile(String name) {
    return name.endsWith(".go") && !isHidden(name);
  }

  public static boolean isTest(String name) {
    return name.endsWith("_test.go");
  }

  /** Applies the suffixes _GOOS, _GOARCH and _GOOS_GOARCH, which may precede _test. */
  public static boolean suitsPlatform(String name, Predicate<String> hasTag) {
    String stem = name.substring(0, name.indexOf('.'));
    if (stem.endsWith("_test")) {
      stem = stem.substring(0, stem.length() - "_test".length());
    }
    int last = stem.lastIndexOf('_');
    if (last < 0) {
      return true;
    }
    String suffix = stem.substring(last + 1);
    if (!Platform.isKnownArch(suffix)) {
      return !Platform.isKnownOs(suffix) || hasTag.test(suffix);
    }
    int previous = stem.lastIndexOf('_', last - 1);
    String system = previous < 0 ? "" : stem.substring(previous + 1, last);
    return hasTag.test(suffix) && (!Platform.isKnownOs(system) || hasTag.test(system));
  }
}
