package noalias.fix.rewrite;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import noalias.load.disk.TextLists;
import noalias.query.DeclarationIndex;
import noalias.site.DeclarationSites;
import org.jspecify.annotations.Nullable;

/**
 * A declaration's new text, which has yet to be proved.
 *
 * @param steps what was done, in a few words each
 * @param risk why it is not safe; null if nothing is known against it
 * @param imports the paths that the file must import besides
 * @param names those of the variables that it adds
 */
public record UnprovedFix(
    List<String> steps,
    @Nullable String risk,
    String text,
    Set<String> imports,
    Set<String> names) {
  /** This followed by a rewrite of its text. */
  public UnprovedFix then(UnprovedFix next) {
    Set<String> allSteps = new LinkedHashSet<>(steps);
    allSteps.addAll(next.steps);
    Set<String> allImports = new TreeSet<>(imports);
    allImports.addAll(next.imports);
    Set<String> allNames = new TreeSet<>(names);
    allNames.addAll(next.names);
    return new UnprovedFix(
        List.copyOf(allSteps), risk != null ? risk : next.risk, next.text, allImports, allNames);
  }

  public String title() {
    return TextLists.joined(steps);
  }

  /** Null if the text does not parse. */
  public @Nullable DeclarationSites analyse(DeclarationIndex original) {
    return original.declaration().revision().of(text, imports);
  }
}
