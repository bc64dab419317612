package noalias.analysis.copies;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.resolve.FileScope;
import noalias.resolve.Mentions.Mention;
import noalias.site.Copies;
import noalias.site.Copy;
import noalias.syntax.Expr;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** The copies of a declaration in its own module's build, and in those of modules that use it. */
final class CopiesInAllBuilds implements Copies {
  private final CopyFinder finder;
  private final Mention declaration;
  private final DeclarationCopies own;
  private volatile @Nullable List<DeclarationCopies> others;

  CopiesInAllBuilds(CopyFinder finder, Mention declaration) {
    this.finder = finder;
    this.declaration = declaration;
    this.own = new DeclarationCopies(finder, declaration);
  }

  @Override
  public List<Copy> of(Expr.Call append) {
    List<Copy> copies = new ArrayList<>(own.of(append));
    for (DeclarationCopies other : others()) {
      Set<List<Object>> known = new HashSet<>();
      copies.forEach(copy -> known.add(keyOf(copy)));
      other.of(append).stream().filter(copy -> !known.contains(keyOf(copy))).forEach(copies::add);
    }
    copies.sort(
        Comparator.comparing((Copy copy) -> copy.text().path()).thenComparingInt(Copy::offset));
    return copies;
  }

  @Override
  public Copy.@Nullable Host bodyOf(Expr.Call append) {
    return own.bodyOf(append);
  }

  @Override
  public boolean inlinedByAllCallers() {
    return own.inlinedByAllCallers();
  }

  /** Two builds may compile the same shape, whose place is only that of its first use. */
  private static List<Object> keyOf(Copy copy) {
    String place = copy.kind() == Copy.Kind.SHAPE ? "" : copy.text().path() + ":" + copy.offset();
    return Arrays.asList(copy.kind(), place, copy.host().shapes(), copy.verdict(), copy.proved());
  }

  private List<DeclarationCopies> others() {
    List<DeclarationCopies> known = others;
    if (known == null) {
      known = new ArrayList<>();
      FileScope file = declaration.file();
      for (FileScope twin : file.owner().program().importGraph().twinsOf(file)) {
        List<TopLevel> outlines = twin.source().declarations();
        int index =
            Collections.binarySearch(
                outlines, declaration.outline(), Comparator.comparingInt(TopLevel::start));
        if (index >= 0) {
          known.add(new DeclarationCopies(finder, new Mention(twin, outlines.get(index))));
        }
      }
      others = known;
    }
    return known;
  }
}
