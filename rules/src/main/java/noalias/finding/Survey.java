package noalias.finding;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import noalias.directive.MustFreeMarks;
import noalias.inspect.Code;
import noalias.inspect.FlowGraph;
import noalias.inspect.Slices;
import noalias.site.DeclarationSites;
import noalias.site.Site;
import noalias.syntax.Node;
import noalias.syntax.SourceFile;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** One declaration as the rules see it. Each part is worked out when a rule first asks. */
public final class Survey {
  /** Each fix needs an analysis of the declaration, so more would not be linear. */
  public static final int MOST_FIXED_SLICES = 32;

  final SourceFile file;
  final DeclarationSites declaration;
  final RuleOptions options;
  final MustFreeMarks demands;

  private final IdentityHashMap<Node, FlowGraph> graphs = new IdentityHashMap<>(2);
  private @Nullable Code code;
  private @Nullable Slices slices;

  public Survey(
      SourceFile file, DeclarationSites declaration, RuleOptions options, MustFreeMarks demands) {
    this.file = file;
    this.declaration = declaration;
    this.options = options;
    this.demands = demands;
  }

  /** One for each site, in source order. */
  public List<Inspection> inspections() {
    List<Inspection> sites = new ArrayList<>();
    for (Site site : declaration.sites()) {
      sites.add(new Inspection(this, site));
    }
    return sites;
  }

  Code code() {
    if (code == null) {
      code = new Code(file.text(), declaration);
    }
    return code;
  }

  Slices slices() {
    if (slices == null) {
      slices = new Slices(code());
    }
    return slices;
  }

  FlowGraph flowOf(Stmt.Block body) {
    return graphs.computeIfAbsent(body, unused -> new FlowGraph(code(), body));
  }

  /** A file with a syntax error is never rewritten. */
  boolean mayBeFixed() {
    return file.error() == null
        && (declaration.sites().size() <= MOST_FIXED_SLICES
            || slices().count() <= MOST_FIXED_SLICES);
  }
}
