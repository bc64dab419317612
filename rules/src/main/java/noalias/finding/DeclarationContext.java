package noalias.finding;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import noalias.fix.Fix;
import noalias.query.AppendedSlices;
import noalias.query.DeclarationIndex;
import noalias.query.FlowGraph;
import noalias.query.directive.MustFreeMarks;
import noalias.site.AppendSite;
import noalias.site.DeclarationSites;
import noalias.site.DeferSite;
import noalias.site.Site;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Node;
import noalias.syntax.SourceFile;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Lazy;
import org.jspecify.annotations.Nullable;

/** One declaration as the rules see it. Each part is worked out when a rule first asks. */
public final class DeclarationContext {
  /** Each fix needs an analysis of the declaration, so more would not be linear. */
  public static final int MOST_FIXED_SLICES = 32;

  private final SourceFile file;
  final DeclarationSites declaration;
  private final RuleOptions options;
  final MustFreeMarks demands;

  private final IdentityHashMap<Node, FlowGraph> graphs = new IdentityHashMap<>(2);
  private @Nullable DeclarationIndex code;
  private @Nullable AppendedSlices slices;
  private int findings;

  public DeclarationContext(
      SourceFile file, DeclarationSites declaration, RuleOptions options, MustFreeMarks demands) {
    this.file = file;
    this.declaration = declaration;
    this.options = options;
    this.demands = demands;
  }

  SourceText text() {
    return file.text();
  }

  public RuleOptions options() {
    return options;
  }

  /** In source order. */
  public List<SiteContext<?>> sites() {
    List<SiteContext<?>> sites = new ArrayList<>();
    for (Site site : declaration.sites()) {
      if (site instanceof AppendSite append) {
        sites.add(new AppendContext(this, append));
      } else if (site instanceof DeferSite defer) {
        sites.add(new DeferContext(this, defer));
      }
    }
    return sites;
  }

  /**
   * A finding at a node, which should be on one line. {@code fix} is called at most once, and only
   * if the fix is asked for and the declaration may be rewritten.
   */
  public Finding finding(
      DeclarationRule rule,
      Level level,
      Node at,
      Message message,
      List<Related> marks,
      Supplier<@Nullable Fix> fix) {
    boolean fixable = file.error() == null && ++findings <= MOST_FIXED_SLICES;
    Lazy<Optional<Fix>> once = new Lazy<>(() -> Optional.ofNullable(fix.get()), Optional.empty());
    return new Finding(
        rule,
        level,
        text(),
        at.start(),
        at.end(),
        nameAt(at),
        message.toString(),
        List.of(),
        marks,
        fixable ? () -> once.get().orElse(null) : Finding.NO_FIX);
  }

  private String nameAt(Node node) {
    return declaration.declaration() instanceof Decl.Group group
            && group.specs().get(Spans.indexAt(group.specs(), node.start()))
                instanceof Decl.ValueSpec variables
        ? variables.names().get(0).name()
        : declaration.name();
  }

  public DeclarationIndex code() {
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
