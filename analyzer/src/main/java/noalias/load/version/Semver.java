package noalias.load.version;

import java.util.List;
import noalias.load.disk.TextLists;

/** Orders module versions by the rules of https://semver.org, which cover pseudo-versions. */
public final class Semver {
  private Semver() {}

  public static int compare(String first, String second) {
    String a = before('+', first);
    String b = before('+', second);
    String releaseA = before('-', a);
    String releaseB = before('-', b);
    int order = compareFields(TextLists.split(releaseA, "v."), TextLists.split(releaseB, "v."));
    if (order != 0) {
      return order;
    }
    String suffixA = a.substring(releaseA.length());
    String suffixB = b.substring(releaseB.length());
    if (suffixA.isEmpty() || suffixB.isEmpty()) {
      // A release comes after its pre-releases.
      return Boolean.compare(suffixA.isEmpty(), suffixB.isEmpty());
    }
    return compareFields(
        TextLists.split(suffixA.substring(1), "."), TextLists.split(suffixB.substring(1), "."));
  }

  private static int compareFields(List<String> first, List<String> second) {
    for (int i = 0; i < first.size() && i < second.size(); i++) {
      String a = first.get(i);
      String b = second.get(i);
      if (isNumber(a) != isNumber(b)) {
        return isNumber(a) ? -1 : 1;
      }
      if (isNumber(a) && a.length() != b.length()) {
        return a.length() - b.length();
      }
      if (!a.equals(b)) {
        return a.compareTo(b);
      }
    }
    return first.size() - second.size();
  }

  private static boolean isNumber(String field) {
    for (int i = 0; i < field.length(); i++) {
      if (field.charAt(i) < '0' || field.charAt(i) > '9') {
        return false;
      }
    }
    return true;
  }

  private static String before(char separator, String text) {
    int at = text.indexOf(separator);
    return at < 0 ? text : text.substring(0, at);
  }
}
