package noalias.types;

/** A struct's field or an interface's method. Its type is resolved only when asked for. */
public record Member(
    String name, String packagePath, Lazy<Type> lazyType, boolean embedded, String tag) {
  public Type type() {
    return lazyType.get();
  }

  public static boolean isExported(String name) {
    return Character.getType(name.codePointAt(0)) == Character.UPPERCASE_LETTER;
  }

  /** Spec: two identifiers differ if they are in different packages and not exported. */
  boolean isNamed(String otherName, String otherPackage) {
    return name.equals(otherName) && (packagePath.equals(otherPackage) || isExported(name));
  }
}
