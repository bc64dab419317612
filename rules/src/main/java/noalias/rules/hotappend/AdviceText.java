package noalias.rules.hotappend;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import noalias.finding.Finding;
import noalias.finding.Message;
import noalias.profile.growth.GrowthPath;
import noalias.profile.growth.GrowthPolicy;
import noalias.profile.growth.GrowthReplay;
import noalias.profile.growth.PolicySearch;
import noalias.profile.match.ArraySample;
import noalias.profile.pprof.Units;
import noalias.query.Nodes;
import noalias.query.flow.SliceHolder;
import noalias.source.SourceText;

/** Puts advice into words: for a finding, for the title of a fix, and for a comment in the code. */
public final class AdviceText {

  private static final MathContext ROUGHLY = new MathContext(2, RoundingMode.DOWN);

  private AdviceText() {}

  static String action(String slice, GrowthPolicy policy) {
    String room = " with room for " + policy.to() + " elements";
    return switch (policy.kind()) {
      case NONE -> "preallocate or reuse " + slice;
      case DOUBLE -> "double the capacity of " + slice + " when full (`append` adds about 25%)";
      case STACK -> "declare " + slice + room;
      case LEAP ->
          policy.isFirstCapacity()
              ? "allocate " + slice + room
              : "grow " + slice + " from " + policy.from() + " elements straight to " + policy.to();
    };
  }

  static Advice general(HotSlice hotSlice) {
    return Advice.of(action(hotSlice.name(), GrowthPolicy.NONE), 0);
  }

  static Advice alreadySized(HotSlice hotSlice) {
    return Advice.of("give " + hotSlice.name() + " more room, or profile again", 0)
        .withoutFix("this function already gives it a capacity");
  }

  /** For an append whose slice is that of an earlier finding, or is held in the same field. */
  public static Advice seeAlso(Finding leader, ArraySample own) {
    String what =
        own.slice().holder() instanceof SliceHolder.StructField field
            ? "appends to the field " + Message.code(field.name())
            : own.slice().holder() instanceof SliceHolder.Elements
                ? "grows a slice in the same container"
                : "grows the same variable";
    SourceText reader = own.growing().site().body().text();
    String file = leader.text() == reader ? "line " : leader.text().path().getFileName() + ":";
    String there = file + leader.text().line(leader.start());
    return Advice.of("follow the advice at " + there + ", which also " + what, 0);
  }

  /** The action, and what the slices pay that it suits least. */
  static String title(String action, GrowthPolicy policy, GrowthReplay replay) {
    GrowthReplay.Regret worst = replay.worst(policy);
    String shortest =
        replay.bufferCost() == 0
            ? ""
            : "; a very short one may take " + Units.bytes(replay.bufferCost()) + " of heap";
    return worst.after() == 0
        ? action + shortest
        : "%s; a slice of %d element%s may then allocate %s instead of %s%s"
            .formatted(
                action,
                worst.length(),
                worst.length() == 1 ? "" : "s",
                Units.bytes(worst.after()),
                Units.bytes(worst.today()),
                shortest);
  }

  /** What the profile showed, for the reader of the changed code. */
  static String comment(GrowthPolicy policy, PolicySearch search) {
    if (policy.kind() == GrowthPolicy.Kind.DOUBLE) {
      BigDecimal length = new BigDecimal(search.costliestPath().least() - 1).round(ROUGHLY);
      return "// Profiles show over %s entries, where append grows by only a quarter. Double instead."
          .formatted(length.toPlainString());
    }
    List<GrowthPath> usual = search.usualPaths(policy.from());
    long least = usual.get(0).least();
    long most = Nodes.last(usual).most();
    String seen = (least == most ? "" : least + " to ") + most + " entries";
    String which = policy.from() == 0 ? "most" : "most slices that pass " + policy.from();
    return "// In profiles, " + which + " end with " + seen + ".";
  }
}
