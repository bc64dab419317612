package noalias.rules.knownsize;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.finding.Finding;
import noalias.finding.HotLine;
import noalias.finding.Message;
import noalias.finding.Rule;
import noalias.fix.Fix;
import noalias.fix.preallocate.MapHint;
import noalias.profile.match.AllocationKind;
import noalias.profile.match.Hotspots;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.pprof.Sample;
import noalias.query.DeclarationIndex;
import noalias.query.FilledMap;
import noalias.query.Write;
import noalias.query.length.CountText;
import noalias.query.length.MapSize;
import noalias.syntax.Expr;

/** The maps that a profile shows to grow although the code knows, or bounds, their entries. */
final class HotMaps {
  /** A bound has no fix, so it needs this many times the least share. */
  private static final int FOR_A_NOTE = 10;

  private HotMaps() {}

  static List<Finding> in(SourceDeclaration declaration, Rule rule, Hotspots hotspots, long least) {
    List<Finding> findings = new ArrayList<>();
    DeclarationIndex code = declaration.analysed();
    for (FilledMap filled : FilledMap.in(code)) {
      List<Sample> samples =
          filled.stores().stream()
              .flatMap(store -> hotspots.lines().at(declaration, store).stream())
              .filter(line -> line.kind() == AllocationKind.MAP)
              .distinct()
              .flatMap(line -> line.samples().stream())
              .toList();
      HotLine hot = new HotLine(declaration, filled.made(), samples, hotspots, least);
      MapSize exact = hot.bytes() < least ? null : MapSize.of(filled);
      MapSize size =
          exact != null || hot.bytes() < least * FOR_A_NOTE ? exact : MapSize.atMost(filled);
      // A hint that is too large costs as much as its entries would.
      Fix fix = exact != null && code != declaration.code() ? MapHint.fix(filled, exact) : null;
      if (size != null && (fix == null || !fix.costsMore())) {
        String hint = Message.code(CountText.describe(code, size.count()));
        String action =
            "make " + Message.code(code.quote(filled.map())) + " with the size hint " + hint;
        Message message =
            new Message(
                exact != null ? action : action + " if few keys repeat",
                "growing it allocates " + hot.cost());
        Expr target =
            Objects.requireNonNullElse(Write.targetOf(code, filled.made()), filled.made());
        findings.add(
            hot.finding(rule, message, fix != null && fix.safe() ? fix : null)
                .withDeclaration(target.start()));
      }
    }
    return findings;
  }
}
