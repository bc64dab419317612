package noalias.finding;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import noalias.query.AppendedSlices;
import noalias.query.DeclarationIndex;
import noalias.query.FlowGraph;
import noalias.query.directive.MustFreeMarks;
import noalias.site.DeclarationSites;
import noalias.site.Site;
import noalias.syntax.Node;
import noalias.syntax.SourceFile;
import noalias.syntax.Stmt;
import org.jspecify.annotations.Nullable;

/** One declaration as the rules see it. Each part is worked out when a rule first asks. */
public final class DeclarationContext {
  /** Each fix needs an analysis of the declaration, so more would not be linear. */
  public static final int MOST_FIXED_SLICES = 32;

  final SourceFile file;
  final DeclarationSites declaration;
  final RuleOptions options;
  final MustFreeMarks demands;

  private final IdentityHashMap<Node, FlowGraph> graphs = new IdentityHashMap<>(2);
  private @Nullable DeclarationIndex code;
  private @Nullable AppendedSlices slices;

  public DeclarationContext(
      SourceFile file, DeclarationSites declaration, RuleOptions options, MustFreeMarks demands) {
    this.file = file;
    this.declaration = declaration;
    this.options = options;
    this.demands = demands;
  }

  /** One for each site, in source order. */
  public List<SiteContext> inspections() {
    List<SiteContext> sites = new ArrayList<>();
    for (Site site : declaration.sites()) {
      sites.add(new SiteContext(this, site));
    }
    return sites;
  }

  DeclarationIndex code() {
    if (code == null) {
      code = new DeclarationIndex(file.text(), declaration);
    }
    return code;
  }

  AppendedSlices slices() {
    if (slices == null) {
      slices = new AppendedSlices(code());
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
