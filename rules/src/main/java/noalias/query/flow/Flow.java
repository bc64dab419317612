package noalias.query.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import noalias.load.header.NamingRules;
import noalias.query.CallTargets;
import noalias.query.DeclarationIndex;
import noalias.query.Place;
import noalias.query.PlaceSearch;
import noalias.query.WorkspaceCode;
import noalias.resolve.FileScope;
import noalias.site.facts.Local;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * Follows a slice or a map to everything that may hold it: through variables, fields, containers,
 * callees and callers, in the whole workspace. It takes no account of the order of statements, and
 * a field stands for that field of every struct of its type. The search goes only as far as it is
 * asked to.
 */
public final class Flow {
  /** Something that is done with the slice, and where. */
  public record Event(Effect effect, DeclarationIndex code, Node at) {
    /** Such as "it is appended to at list.go:12". */
    public String describe(SourceText reader) {
      return effect.clause + " at " + new Place(code, at).position(reader);
    }
  }

  private static final int MOST_STEPS = 5000;
  private static final int LONGEST_PATH = 5;

  final DeclarationIndex origin;
  final WorkspaceCode workspace;
  final CallTargets targets;
  final FlowCalls calls = new FlowCalls(this);
  final FlowStores stores = new FlowStores(this);
  private final FlowUses uses = new FlowUses(this);
  private final List<Event> events = new ArrayList<>();
  private final List<Place> values = new ArrayList<>();
  private final Deque<Runnable> pending = new ArrayDeque<>();
  private final Set<List<Object>> seen = new HashSet<>();

  private Flow(DeclarationIndex origin) {
    this.origin = origin;
    this.workspace = new WorkspaceCode(origin);
    this.targets = new CallTargets(workspace);
    calls.open(origin);
  }

  /** From every mention of the variable, parameter, field or element that an expression names. */
  public static Flow ofHolder(DeclarationIndex code, Expr holder) {
    Flow flow = new Flow(code);
    flow.pending.add(() -> flow.stores.hold(new Carrier(code, holder.unparen(), "")));
    return flow;
  }

  /**
   * What else is done with the array that some appends, which are all to one variable or field,
   * leave there. The search is shared by all who ask.
   */
  public static Flow besides(DeclarationIndex code, List<Expr.Call> appends) {
    List<Expr> operands = appends.stream().map(append -> append.arguments().get(0)).toList();
    return code.once(
        List.of(Flow.class, operands.stream().map(Expr::start).toList()),
        () -> {
          Flow flow = ofHolder(code, operands.get(0)).without(operands);
          appends.forEach(append -> flow.follow(new Carrier(code, append, "")));
          return flow;
        });
  }

  /** From some values alone. */
  public static Flow ofValues(DeclarationIndex code, List<? extends Expr> values) {
    Flow flow = new Flow(code);
    values.forEach(value -> flow.follow(new Carrier(code, value, "")));
    return flow;
  }

  /** Leaves out these expressions, which the asker accounts for. Call it before any question. */
  Flow without(List<? extends Expr> values) {
    values.forEach(value -> isNew(origin, value.unparen(), ""));
    return this;
  }

  /** Adds the way out through a named result, which a bare {@code return} takes. */
  public Flow returning(Local result) {
    pending.add(() -> calls.returnedByName(origin, result, ""));
    return this;
  }

  /** Null if none of them can happen. */
  public @Nullable Event first(Effect... wanted) {
    List<Effect> effects = List.of(wanted);
    for (int i = 0; ; i++) {
      while (i == events.size() && !pending.isEmpty()) {
        pending.remove().run();
      }
      if (i == events.size()) {
        return null;
      } else if (effects.contains(events.get(i).effect())) {
        return events.get(i);
      }
    }
  }

  /** All of them, in the order that they are found. */
  public List<Event> events() {
    first();
    return List.copyOf(events);
  }

  /** Every expression whose value may be the slice itself. */
  List<Place> values() {
    first();
    return values;
  }

  void follow(Carrier carrier) {
    if (carrier.path().length() > LONGEST_PATH || seen.size() > MOST_STEPS) {
      note(Effect.LOST, carrier);
    } else if (isNew(carrier.code(), carrier.value().unparen(), carrier.path())) {
      pending.add(() -> uses.visit(carrier));
      if (carrier.isSlice()) {
        values.add(new Place(carrier.code(), carrier.value().unparen()));
      }
    }
  }

  /** Puts off a search that reads other declarations. */
  void later(Runnable search) {
    pending.add(search);
  }

  /** Takes one declaration in each step, since the answer often lies in the first few. */
  void search(PlaceSearch search, Carrier carrier, Consumer<Place> visitor) {
    if (search.hasNext()) {
      List<Place> places = search.next();
      if (places == null) {
        note(Effect.LOST, carrier);
      } else {
        places.forEach(visitor);
        later(() -> search(search, carrier, visitor));
      }
    }
  }

  boolean isNew(DeclarationIndex code, Node node, String question) {
    return seen.add(List.of(new Place(code, node).key(), question));
  }

  /** What is lost in a dependency or in a test has left the code that the fix answers for. */
  void note(Effect effect, Carrier carrier) {
    FileScope file = carrier.code().facts().file();
    boolean left =
        effect == Effect.LOST
            && carrier.code() != origin
            && (!workspace.isOwn(file) || NamingRules.isTest(file.text().path().toString()));
    if (effect == Effect.LOST && !left) {
      workspace.windDown();
    }
    events.add(new Event(left ? Effect.OUTSIDE : effect, carrier.code(), carrier.value()));
  }
}
