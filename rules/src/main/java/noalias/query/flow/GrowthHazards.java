package noalias.query.flow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import noalias.query.AppendedSlice;
import noalias.query.Callee;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.Purity;
import noalias.query.ReadOnlyCalls;
import noalias.query.Write;
import noalias.resolve.Builtin;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Whether a program could tell at which lengths a slice moves to a new array. It cannot if nothing
 * reads the capacity, only the holder itself is appended to, and either no copy of the slice is in
 * use while it grows or no element is ever overwritten: all copies then show the same elements,
 * whichever array they are in.
 */
public final class GrowthHazards {
  /** What could tell, as a clause that ends where its position is to follow. */
  public record Hazard(String clause, Place place) {}

  /** They only read the slices that they get. */
  private static final Set<String> READING = Set.of("fmt", "log", "strings");

  private final Place start;
  private final SliceHolder holder;
  private final Flow flow;

  /** The offset from which a local variable grows no more. */
  private final int grownBy;

  private final Set<List<Object>> ownAppends = new HashSet<>();

  /** The mentions of the holder that give its array to something else. */
  private final List<Place> copies = new ArrayList<>();

  /** The first of those that may be in use while it grows. */
  private @Nullable Place shared;

  private GrowthHazards(DeclarationIndex code, Expr slice, SliceHolder holder) {
    this.start = new Place(code, slice);
    this.holder = holder;
    this.flow = Flow.ofHolder(code, slice);
    this.grownBy =
        holder instanceof SliceHolder.Variable variable
            ? grownBy(code, variable.local())
            : Integer.MAX_VALUE;
  }

  /** Null if the workspace's code cannot tell. The slice is a variable or a field. */
  public static @Nullable Hazard of(DeclarationIndex code, Expr slice) {
    SliceHolder holder = SliceHolder.of(code, slice);
    return holder == null || holder instanceof SliceHolder.Elements
        ? new Hazard("it is held in a container", new Place(code, slice))
        : new GrowthHazards(code, slice, holder).first();
  }

  private static int grownBy(DeclarationIndex code, Local local) {
    int end = 0;
    for (Occurrence change : local.changes()) {
      Stmt loop = AppendedSlice.outermostLoop(code, change.name(), local.declaration().start());
      end = Math.max(end, loop != null ? loop.end() : change.user().end());
    }
    return local.isShared() || local.isCaptured() || code.hasGoto() ? Integer.MAX_VALUE : end;
  }

  private @Nullable Hazard first() {
    Flow.Event seen = flow.first(Effect.CAPACITY, Effect.LOST);
    if (seen != null) {
      return hazardOf(seen);
    }
    flow.values().stream().filter(this::isMention).forEach(this::sort);
    for (Flow.Event event : flow.events()) {
      Place place = new Place(event.code(), event.at());
      if (event.effect() == Effect.APPEND && !isOwnAppend(event)) {
        return new Hazard("a copy of it is appended to", place);
      } else if (event.effect() == Effect.ELEMENT_ADDRESS && mayStillGrow(place)) {
        return new Hazard("a pointer to an element is taken", place);
      }
    }
    for (Place copy : copies) {
      // A copy may come back, as in b.items = a.items, and is then grown by the same appends.
      if (Flow.ofValues(copy.code(), List.of((Expr) copy.node())).first(Effect.APPEND) != null) {
        return new Hazard("a copy that is appended to is made", copy);
      }
    }
    if (holder instanceof SliceHolder.Variable variable && variable.local().isResult()) {
      Flow returned = Flow.ofValues(start.code(), List.of()).returning(variable.local());
      Flow.Event append = returned.first(Effect.APPEND);
      if (append != null) {
        return hazardOf(append);
      }
    }
    if (shared != null && flow.values().stream().anyMatch(this::overwrites)) {
      return new Hazard("elements change and it is shared", shared);
    }
    StructCopies.Copy copy =
        holder instanceof SliceHolder.StructField field
            ? StructCopies.of(field.type(), start).first()
            : null;
    return copy == null ? null : new Hazard("its struct may be copied", copy.place());
  }

  private static Hazard hazardOf(Flow.Event event) {
    return new Hazard(event.effect().clause, new Place(event.code(), event.at()));
  }

  private boolean isMention(Place value) {
    return (value.node() instanceof Expr.Name || value.node() instanceof Expr.Selector)
        && holder.holds(value.code(), (Expr) value.node());
  }

  private void sort(Place mention) {
    DeclarationIndex code = mention.code();
    Expr slice = (Expr) mention.node();
    Use use = Use.of(code, slice);
    List<Place> appends = AppendHelpers.appendsIn(code, slice);
    Expr target = Write.targetOf(code, use.value());
    if (appends != null) {
      appends.forEach(append -> ownAppends.add(append.key()));
    } else if (use.role() == Role.RANGED) {
      share(mention, mayGrowIn(code, Objects.requireNonNull(code.user(use.value()))));
    } else if (!use.role().showsOnlyElements()
        && use.role() != Role.COMPARED
        && !(target != null && code.identity(target).equals(code.identity(slice)))) {
      copies.add(mention);
      share(mention, !isLentToLibrary(use));
    }
  }

  private void share(Place mention, boolean lasts) {
    shared = shared == null && lasts && mayStillGrow(mention) ? mention : shared;
  }

  /** Whether a loop may grow the slice that it ranges over. Any call may reach a field. */
  private boolean mayGrowIn(DeclarationIndex code, Node loop) {
    if (grownBy < Integer.MAX_VALUE && holder instanceof SliceHolder.Variable variable) {
      return variable.local().isChangedBetween(loop.start(), loop.end());
    }
    return Nodes.all(Expr.Call.class, loop).stream()
        .anyMatch(call -> !ReadOnlyCalls.changesNothing(code.facts(), call));
  }

  /** Whether a call is done with it before any code of the workspace runs, a callback included. */
  private static boolean isLentToLibrary(Use use) {
    DeclarationIndex code = use.code();
    Expr.Call call = use.call();
    FuncSymbol callee = call == null ? null : code.facts().calleeOf(call);
    return call != null
        && callee != null
        && callee.file().owner().isStandard()
        && call.arguments().stream().allMatch(argument -> isInert(code, argument))
        && Flow.ofValues(code, List.of(use.value())).first(Effect.values()) == null;
  }

  private static boolean isInert(DeclarationIndex code, Expr argument) {
    Type type = code.facts().structureOf(argument);
    return (type instanceof Basic || type instanceof Type.Slice)
        && Purity.isRepeatable(code, argument);
  }

  /** Other code gets a local's array through a copy, so it is too late if every copy is. */
  private boolean mayStillGrow(Place place) {
    if (grownBy == Integer.MAX_VALUE) {
      return true;
    } else if (place.code() != start.code() || !isMention(place)) {
      return shared != null;
    }
    return place.node().start() < grownBy
        && !(start.code().listed(place.node()) instanceof Stmt.Return);
  }

  private boolean isOwnAppend(Flow.Event event) {
    Node call = event.code().user((Expr) event.at());
    return call != null && ownAppends.contains(new Place(event.code(), call).key());
  }

  /** An append after such a cut overwrites what a longer copy still shows. */
  private static boolean isKeptCut(Use use, Expr.Slice cut) {
    Expr target = Write.targetOf(use.code(), use.value());
    return AppendHelpers.appendsIn(use.code(), cut.operand()) != null
        || (target != null
            && use.code().identity(target).equals(use.code().identity(cut.operand())));
  }

  private boolean overwrites(Place value) {
    DeclarationIndex code = value.code();
    Use use = Use.of(code, (Expr) value.node());
    Expr.Call call = use.call();
    if (value.node() instanceof Expr.Slice cut && cut.high() != null && isKeptCut(use, cut)) {
      return true;
    }
    if (call == null) {
      return use.role() == Role.ELEMENT_ASSIGNED || use.role() == Role.ELEMENT_ADDRESSED;
    }
    if (use.role() == Role.PASSED) {
      return mayWriteUnseen(code, call);
    }
    return (code.facts().calls(call, Builtin.COPY) || code.facts().calls(call, Builtin.CLEAR))
        && Spans.contains(call.arguments().get(0), use.value().start());
  }

  /** Other modules may write by reflection or in assembly. A Write method may not, by contract. */
  private boolean mayWriteUnseen(DeclarationIndex code, Expr.Call call) {
    Callee callee = Callee.of(code.facts(), call);
    FuncSymbol function = callee == null ? null : callee.function();
    return callee == null
        || !((function != null && flow.workspace.isOwn(function.file()))
            || READING.contains(callee.packagePath())
            || callee.name().endsWith(".Write"));
  }
}
