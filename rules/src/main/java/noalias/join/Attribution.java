package noalias.join;

import java.util.ArrayList;
import java.util.List;
import noalias.facts.Facts;
import noalias.inspect.Code;
import noalias.inspect.Write;
import noalias.ladder.ArraySizes;
import noalias.ladder.Ladder;
import noalias.ladder.Stride;
import noalias.profile.Routine;
import noalias.profile.Sample;
import noalias.profile.StackFrame;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Tells which of a profile's samples are the arrays of a growing slice, and of which. */
public final class Attribution {
  /** A library's source is not opened for a line that allocates less than this share. */
  private static final double NEGLIGIBLE = 1e-4;

  private final Placement placement;
  private final Routines routines;
  private final double negligible;
  private final FieldCopies fieldCopies;
  private long unplaced;

  public Attribution(Placement placement) {
    this.placement = placement;
    this.routines = placement.routines;
    this.fieldCopies = new FieldCopies(placement);
    this.negligible = placement.profile().bytes() * NEGLIGIBLE;
  }

  /** The bytes so far whose function or line the checked code no longer has. */
  public long unplacedBytes() {
    return unplaced;
  }

  /** Null for an allocation of any other kind, and for one that no checked code asked for. */
  public @Nullable Growing of(Sample sample) {
    Routine leaf = sample.leaf().routine();
    Body body = routines.own(leaf);
    if (body == null) {
      unplaced += placement.isGone(leaf) ? sample.bytes() : 0;
      return routines.checkedPackageOf(leaf) == null ? inLibrary(sample) : null;
    }
    boolean mayGrow =
        body.outline().mayHoldSites() || Ladder.shows(placement.sightingOf(sample.leaf()).objects);
    if (!body.isChecked() || !mayGrow) {
      return null;
    }
    CodeLine line = placement.lineOf(sample.leaf(), body);
    unplaced += line == null ? sample.bytes() : 0;
    if (line == null || line.appends.isEmpty()) {
      return null;
    }
    CallPlace site = new CallPlace(body, line.appends.get(0));
    Trail trail = trail(site, sample.stack());
    if (site.call().spread() && fieldCopies.includes(trail, sample)) {
      trail = new Trail(trail.holder(), trail.place(), trail.slice(), false);
    }
    return new Growing(site, 0, null, trail, appends(site, line, leaf));
  }

  private @Nullable Growing inLibrary(Sample sample) {
    Sighting leaf = placement.sightingOf(sample.leaf());
    if (leaf.bytes < negligible) {
      return null;
    }
    List<StackFrame> stack = sample.stack();
    Container container = Container.growingAt(stack);
    if (container == null && !Ladder.shows(leaf.objects) && !appendsForItsCaller(leaf.routine)) {
      return null;
    }
    for (int depth = 1; depth < stack.size(); depth++) {
      Routine routine = stack.get(depth).routine();
      Body body = routines.own(routine);
      if (body != null && body.isChecked()) {
        return container == null || container == Container.READ_ALL
            ? inAppend(sample, depth, body, container)
            : inContainer(sample, depth, body, container);
      } else if (placement.isOwn(routine)) {
        unplaced += placement.isGone(routine) ? sample.bytes() : 0;
        break;
      }
    }
    return null;
  }

  /** Such a function may add a single rung to the ladder of the slice that it is handed. */
  private static boolean appendsForItsCaller(Routine routine) {
    String name = routine.names().get(routine.names().size() - 1);
    return routine.packagePath().equals("slices") || name.regionMatches(true, 0, "append", 0, 6);
  }

  /** A container's growth is known without its source. */
  private @Nullable Growing inContainer(Sample sample, int depth, Body user, Container container) {
    List<StackFrame> stack = sample.stack();
    CallPlace site = callAt(sample, depth, user);
    if (site == null) {
      return null;
    }
    Ladder.Appends bytes = new Ladder.Appends(ArraySizes.BYTES, container.stride, 1, false);
    Trail trail = containerTrail(container, site, stack, depth);
    return new Growing(site, depth, container, trail, bytes);
  }

  private @Nullable Growing inAppend(
      Sample sample, int depth, Body user, @Nullable Container container) {
    Body library = routines.anywhere(sample.leaf().routine(), user);
    CodeLine line =
        library != null && library.outline().mayHoldSites()
            ? placement.lineOf(sample.leaf(), library)
            : null;
    CallPlace site = line == null || line.appends.isEmpty() ? null : callAt(sample, depth, user);
    if (library == null || line == null || site == null) {
      return null;
    }
    CallPlace append = new CallPlace(library, line.appends.get(0));
    Trail trail = trail(append, sample.stack());
    Ladder.Appends appends = appends(append, line, sample.leaf().routine());
    if (container != null && appends.stride() == Stride.ONCE && trail.repeats()) {
      // Since Go 1.26, ReadAll fills chunks, each a new array, and joins them at the end.
      appends = new Ladder.Appends(ArraySizes.BYTES, container.stride, 1, false);
    }
    // The slice of a generic library has its element type where it is held.
    ArraySizes held = ShapeSizes.of(trail.slice(), trail.place().body(), null);
    held = held == null && trail.isCollected() ? ShapeSizes.of(site.call(), user, null) : held;
    return new Growing(
        site,
        depth,
        container,
        trail,
        appends.and(new Ladder.Appends(held, Stride.ONCE, 1, false)));
  }

  private @Nullable CallPlace callAt(Sample sample, int depth, Body user) {
    List<StackFrame> stack = sample.stack();
    CodeLine line = placement.lineOf(stack.get(depth), user);
    unplaced += line == null ? sample.bytes() : 0;
    if (line == null || line.calls.isEmpty()) {
      return null;
    }
    Expr.Call named = line.callOf(stack.get(depth - 1).routine());
    return new CallPlace(user, named != null ? named : line.calls.get(0));
  }

  /** The container is the call's receiver, or one of its arguments, or out of sight. */
  private Trail containerTrail(
      Container container, CallPlace site, List<StackFrame> stack, int depth) {
    List<Expr> operands = new ArrayList<>(site.call().arguments());
    if (site.call().function().unparen() instanceof Expr.Selector method) {
      operands.add(0, method.operand());
    }
    Facts facts = site.body().facts();
    Trail found = null;
    for (Expr operand : operands) {
      if (found == null && container.isTypeOf(facts.typeOf(operand))) {
        found = Trail.follow(site, operand, stack, depth, placement);
      }
    }
    for (Expr operand : operands) {
      if (found == null && facts.typeOf(operand).isInterface()) {
        Trail outer = Trail.follow(site, operand, stack, depth, placement);
        found =
            container.isTypeOf(outer.place().body().facts().typeOf(outer.slice())) ? outer : null;
      }
    }
    boolean direct = container.declares(stack.get(depth - 1).routine());
    // Grow allocates once for what follows, whereas a library that writes may write again.
    boolean sized = stack.size() > 2 && stack.get(2).routine().names().contains("Grow");
    return found != null
        ? new Trail(found.holder(), found.place(), found.slice(), found.repeats() || !direct)
        : new Trail(
            new Holder.Unnamed(site.body(), sized ? site.start() : -1), site, site.call(), !sized);
  }

  /** A copy, as in {@code s := append([]T(nil), t...)}, is the first array of its target. */
  private Trail trail(CallPlace append, List<StackFrame> stack) {
    Expr slice = append.call().arguments().get(0);
    Expr target = isCopy(append) ? targetOf(append) : null;
    return Trail.follow(append, target != null ? target : slice, stack, 0, placement);
  }

  private static @Nullable Expr targetOf(CallPlace append) {
    Code code = append.body().code();
    return Write.targetOf(
        code, code.user(append.call()) instanceof Expr.Slice part ? part : append.call());
  }

  private static boolean isCopy(CallPlace append) {
    return Trail.holderOf(append.call(), append.body()) == null;
  }

  private static Ladder.Appends appends(CallPlace site, CodeLine line, Routine routine) {
    Stride stride = Stride.ONCE;
    int batch = 1;
    for (Expr.Call call : line.appends) {
      if (!isCopy(new CallPlace(site.body(), call))) {
        stride = call.spread() || stride == Stride.SPREAD ? Stride.SPREAD : Stride.ELEMENTS;
        batch = Math.max(batch, call.arguments().size() - 1);
      }
    }
    return new Ladder.Appends(
        ShapeSizes.of(site.call(), site.body(), routine), stride, batch, line.allocates);
  }
}
