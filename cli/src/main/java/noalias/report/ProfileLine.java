package noalias.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import noalias.profile.match.AllocationKind;
import noalias.profile.match.LineAllocation;
import noalias.profile.match.LineAllocations;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Units;

/**
 * All that one line allocated. A call of a library often allocates several kinds.
 *
 * @param parts one for each kind and callee, the largest first
 */
record ProfileLine(List<LineAllocation> parts) {
  /** A kind with less than this share of a line is said to be only most of it. */
  private static final double NEARLY_ALL = 0.9;

  /** Those of at least so many bytes, the largest first. */
  static List<ProfileLine> atLeast(LineAllocations all, long bytes) {
    return all.inDeclarationsOf(bytes).stream()
        .collect(
            Collectors.groupingBy(
                part -> List.of(part.declaration(), part.line()),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .map(ProfileLine::new)
        .filter(line -> line.bytes() >= bytes)
        .sorted(Comparator.comparingLong(ProfileLine::bytes).reversed())
        .toList();
  }

  long bytes() {
    return parts.stream().mapToLong(LineAllocation::bytes).sum();
  }

  long outgrown() {
    return parts.stream().mapToLong(LineAllocation::outgrown).sum();
  }

  LineAllocation largest() {
    return parts.get(0);
  }

  String position(FileNames names) {
    return names.of(largest().declaration().text().path()) + ":" + largest().line();
  }

  /** The library function that it calls, or else the function that it is in. */
  String origin() {
    PprofFunction callee = largest().callee();
    return callee == null ? "in " + largest().declaration().name() : "calls " + callee.shortName();
  }

  String sentence(FileNames names, long ofBytes) {
    AllocationKind kind = largest().kind();
    long ofKind =
        parts.stream().filter(part -> part.kind() == kind).mapToLong(LineAllocation::bytes).sum();
    return position(names)
        + (largest().callee() == null ? " " + origin() : ", which " + origin() + ",")
        + " allocated "
        + Units.percent((double) bytes() / ofBytes)
        + " of the profile ("
        + Units.bytes(bytes())
        + (ofKind < NEARLY_ALL * bytes() ? "), mostly for " : ") for ")
        + switch (kind) {
          case GROWTH -> "the growth of a slice";
          case MAKE -> "slices from `make` or a literal";
          case MAP -> "maps";
          case STRING -> "strings";
          case OBJECT -> "objects";
        };
  }
}
