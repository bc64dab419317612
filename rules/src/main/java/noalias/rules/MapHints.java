package noalias.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import noalias.finding.DeclarationContext;
import noalias.finding.DeclarationRule;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Message;
import noalias.finding.Screening;
import noalias.fix.Fix;
import noalias.fix.preallocate.MapHint;
import noalias.query.DeclarationIndex;
import noalias.query.FilledMap;
import noalias.query.RunsOnce;
import noalias.query.SiteShapes;
import noalias.query.length.MapSize;
import noalias.syntax.TopLevel.Word;
import org.jspecify.annotations.Nullable;

/** The findings of a rule for maps that lack a size hint. */
final class MapHints {
  private MapHints() {}

  static boolean mayApply(
      Screening declaration,
      Predicate<SiteShapes> shape,
      Function<FilledMap, @Nullable MapSize> sizes) {
    boolean namesOne = declaration.has(Word.MAP) || declaration.has(Word.MAKE);
    boolean mayFillOne =
        declaration.has(Word.FOR)
            ? namesOne || declaration.hasEmptyBraces()
            : declaration.imports("maps");
    return mayFillOne
        && shape.test(declaration.shapes())
        && FilledMap.in(declaration.code()).stream().anyMatch(map -> sizes.apply(map) != null);
  }

  static List<Finding> check(
      DeclarationRule rule,
      DeclarationContext declaration,
      Function<FilledMap, @Nullable MapSize> sizes) {
    DeclarationIndex code = declaration.code();
    List<Finding> findings = new ArrayList<>();
    for (FilledMap filled : FilledMap.in(code)) {
      MapSize size = sizes.apply(filled);
      if (size == null) {
        continue;
      }
      Message message =
          new Message(
              SizeAdvice.action(filled, size),
              reason(code, size),
              size.isBound() ? SizeAdvice.MAY_PAY : SizeAdvice.REGROWS);
      Finding note =
          declaration.finding(
              rule,
              Level.NOTE,
              filled.made(),
              message,
              SizeAdvice.operands(size),
              () -> MapHint.fix(filled, size));
      Fix fix = size.isBound() ? null : note.fix();
      if (fix == null || !fix.costsMore()) {
        findings.add(
            note.withLevel(SizeAdvice.level(code, size, fix))
                .withDeclaration(filled.statement().start()));
      }
    }
    return findings;
  }

  private static String reason(DeclarationIndex code, MapSize size) {
    if (size.isBound()) {
      return "that pays if few keys repeat or are left out";
    }
    return RunsOnce.holdsFor(code, size.home())
        ? SizeAdvice.ONCE
        : "the map is reallocated and rehashed as it grows";
  }
}
