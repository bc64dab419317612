package noalias.load;

/** What a name alone says about a file's or a directory's place in the build. */
final class FileNames {
  private FileNames() {}

  static boolean isHidden(String name) {
    return name.startsWith(".") || name.startsWith("_");
  }

  static boolean isSkippedByWildcards(String directoryName) {
    return isHidden(directoryName) || directoryName.equals("testdata");
  }

  static boolean isGoFile(String name) {
    return name.endsWith(".go") && !isHidden(name);
  }

  static boolean isTest(String name) {
    return name.endsWith("_test.go");
  }

  /** Applies the suffixes _GOOS, _GOARCH and _GOOS_GOARCH, which may precede _test. */
  static boolean suitsPlatform(String name, BuildContext context) {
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
      return !Platform.isKnownOs(suffix) || context.hasTag(suffix);
    }
    int previous = stem.lastIndexOf('_', last - 1);
    String system = previous < 0 ? "" : stem.substring(previous + 1, last);
    return context.hasTag(suffix) && (!Platform.isKnownOs(system) || context.hasTag(system));
  }
}
