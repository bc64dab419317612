package noalias.load.module;

/** Facts about the spelling of import paths. */
public final class ImportPaths {
  private ImportPaths() {}

  /** Only the standard library may have no dot in its first element. */
  public static boolean looksStandard(String path) {
    int dot = path.indexOf('.');
    int slash = path.indexOf('/');
    return dot < 0 || (slash >= 0 && slash < dot);
  }

  public static boolean isWithin(String path, String prefix) {
    return path.startsWith(prefix)
        && (path.length() == prefix.length() || path.charAt(prefix.length()) == '/');
  }

  /** The path without its last element; empty if it has only one. */
  public static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  /** Refuses what would lead out of a module's directory. */
  public static boolean isWellFormed(String path) {
    String enclosed = "/" + path + "/";
    return !enclosed.contains("//")
        && !enclosed.contains("/./")
        && !enclosed.contains("/../")
        && path.indexOf('\\') < 0
        && path.indexOf(':') < 0;
  }
}
