package noalias.profile.match;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.growth.GrowthStep;
import noalias.profile.growth.SizeHistogram;
import noalias.profile.pprof.PprofFunction;
import noalias.profile.pprof.Sample;
import noalias.profile.pprof.StackFrame;
import noalias.query.ArraySizes;
import noalias.query.DeclarationIndex;
import noalias.query.Write;
import noalias.query.flow.SliceHolder;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Tells which of a profile's samples are the arrays of a growing slice, and of which. */
final class SampleAttribution {
  /** A library's source is not opened for a line that allocates less than this share. */
  private static final double NEGLIGIBLE = 1e-4;

  private final LineMapping mapping;
  private final FunctionLookup lookup;
  private final double negligible;
  private final FieldCopies fieldCopies;
  private long unplaced;

  SampleAttribution(LineMapping mapping) {
    this.mapping = mapping;
    this.lookup = mapping.lookup;
    this.fieldCopies = new FieldCopies(mapping);
    this.negligible = mapping.profile().bytes() * NEGLIGIBLE;
  }

  /** The bytes so far whose function or line the checked code no longer has. */
  long unplacedBytes() {
    return unplaced;
  }

  /** Null for an allocation of any other kind, and for one that no checked code asked for. */
  @Nullable AllocationSite of(Sample sample) {
    PprofFunction leaf = sample.leaf().pprofFunction();
    SourceDeclaration body = lookup.own(leaf);
    if (body == null) {
      unplaced += mapping.isGone(leaf) ? sample.bytes() : 0;
      return lookup.checkedPackageOf(leaf) == null ? inLibrary(sample) : null;
    }
    boolean mayGrow =
        body.outline().mayHoldSites()
            || SizeHistogram.shows(mapping.profiledLineOf(sample.leaf()).objects);
    if (!body.isChecked() || !mayGrow) {
      return null;
    }
    CodeLine line = mapping.lineOf(sample.leaf(), body);
    unplaced += line == null ? sample.bytes() : 0;
    if (line == null || line.appends.isEmpty()) {
      return null;
    }
    SourceCall site = new SourceCall(body, line.appends.get(0));
    HolderSearch holderSearch = holderSearch(site, sample.stack());
    if (site.call().spread() && fieldCopies.includes(holderSearch, sample)) {
      holderSearch =
          new HolderSearch(
              holderSearch.holder(), holderSearch.place(), holderSearch.slice(), false);
    }
    return new AllocationSite(site, 0, null, holderSearch, appends(site, line, leaf));
  }

  private @Nullable AllocationSite inLibrary(Sample sample) {
    ProfiledLine leaf = mapping.profiledLineOf(sample.leaf());
    if (leaf.bytes < negligible) {
      return null;
    }
    List<StackFrame> stack = sample.stack();
    LibraryBuffer container = LibraryBuffer.growingAt(stack);
    if (container == null
        && !SizeHistogram.shows(leaf.objects)
        && !appendsForItsCaller(leaf.pprofFunction)) {
      return null;
    }
    for (int depth = 1; depth < stack.size(); depth++) {
      PprofFunction pprofFunction = stack.get(depth).pprofFunction();
      SourceDeclaration body = lookup.own(pprofFunction);
      if (body != null && body.isChecked()) {
        return container == null || container == LibraryBuffer.READ_ALL
            ? inAppend(sample, depth, body, container)
            : inContainer(sample, depth, body, container);
      } else if (mapping.isOwn(pprofFunction)) {
        unplaced += mapping.isGone(pprofFunction) ? sample.bytes() : 0;
        break;
      }
    }
    return null;
  }

  /** Such a function may add a single bucket to the histogram of the slice that it is handed. */
  private static boolean appendsForItsCaller(PprofFunction pprofFunction) {
    String name = pprofFunction.names().get(pprofFunction.names().size() - 1);
    return pprofFunction.packagePath().equals("slices")
        || name.regionMatches(true, 0, "append", 0, 6);
  }

  /** A container's growth is known without its source. */
  private @Nullable AllocationSite inContainer(
      Sample sample, int depth, SourceDeclaration user, LibraryBuffer container) {
    List<StackFrame> stack = sample.stack();
    SourceCall site = callAt(sample, depth, user);
    if (site == null) {
      return null;
    }
    SizeHistogram.Appends bytes =
        new SizeHistogram.Appends(ArraySizes.BYTES, container.stride, 1, false);
    HolderSearch holderSearch = containerHolder(container, site, stack, depth);
    return new AllocationSite(site, depth, container, holderSearch, bytes);
  }

  private @Nullable AllocationSite inAppend(
      Sample sample, int depth, SourceDeclaration user, @Nullable LibraryBuffer container) {
    SourceDeclaration library = lookup.anywhere(sample.leaf().pprofFunction(), user);
    CodeLine line =
        library != null && library.outline().mayHoldSites()
            ? mapping.lineOf(sample.leaf(), library)
            : null;
    SourceCall site = line == null || line.appends.isEmpty() ? null : callAt(sample, depth, user);
    if (library == null || line == null || site == null) {
      return null;
    }
    SourceCall append = new SourceCall(library, line.appends.get(0));
    HolderSearch holderSearch = holderSearch(append, sample.stack());
    SizeHistogram.Appends appends = appends(append, line, sample.leaf().pprofFunction());
    if (container != null && appends.stride() == GrowthStep.ONCE && holderSearch.repeats()) {
      // Since Go 1.26, ReadAll fills chunks, each a new array, and joins them at the end.
      appends = new SizeHistogram.Appends(ArraySizes.BYTES, container.stride, 1, false);
    }
    // The slice of a generic library has its element type where it is held.
    ArraySizes held = ShapeSizes.of(holderSearch.slice(), holderSearch.place().body(), null);
    held =
        held == null && holderSearch.isCollected() ? ShapeSizes.of(site.call(), user, null) : held;
    return new AllocationSite(
        site,
        depth,
        container,
        holderSearch,
        appends.and(new SizeHistogram.Appends(held, GrowthStep.ONCE, 1, false)));
  }

  private @Nullable SourceCall callAt(Sample sample, int depth, SourceDeclaration user) {
    List<StackFrame> stack = sample.stack();
    CodeLine line = mapping.lineOf(stack.get(depth), user);
    unplaced += line == null ? sample.bytes() : 0;
    if (line == null || line.calls.isEmpty()) {
      return null;
    }
    Expr.Call named = line.callOf(stack.get(depth - 1).pprofFunction());
    return new SourceCall(user, named != null ? named : line.calls.get(0));
  }

  /** The container is the call's receiver, or one of its arguments, or out of sight. */
  private HolderSearch containerHolder(
      LibraryBuffer container, SourceCall site, List<StackFrame> stack, int depth) {
    List<Expr> operands = new ArrayList<>(site.call().arguments());
    if (site.call().function().unparen() instanceof Expr.Selector method) {
      operands.add(0, method.operand());
    }
    Facts facts = site.body().facts();
    HolderSearch found = null;
    for (Expr operand : operands) {
      if (found == null && container.isTypeOf(facts.typeOf(operand))) {
        found = HolderSearch.follow(site, operand, stack, depth, mapping);
      }
    }
    for (Expr operand : operands) {
      if (found == null && facts.typeOf(operand).isInterface()) {
        HolderSearch outer = HolderSearch.follow(site, operand, stack, depth, mapping);
        found =
            container.isTypeOf(outer.place().body().facts().typeOf(outer.slice())) ? outer : null;
      }
    }
    boolean direct = container.declares(stack.get(depth - 1).pprofFunction());
    // Grow allocates once for what follows, whereas a library that writes may write again.
    boolean sized = stack.size() > 2 && stack.get(2).pprofFunction().names().contains("Grow");
    return found != null
        ? new HolderSearch(found.holder(), found.place(), found.slice(), found.repeats() || !direct)
        : new HolderSearch(
            new SliceHolder.Unnamed(site.body().code(), sized ? site.start() : -1),
            site,
            site.call(),
            !sized);
  }

  /** A copy, as in {@code s := append([]T(nil), t...)}, is the first array of its target. */
  private HolderSearch holderSearch(SourceCall append, List<StackFrame> stack) {
    Expr slice = append.call().arguments().get(0);
    Expr target = isCopy(append) ? targetOf(append) : null;
    return HolderSearch.follow(append, target != null ? target : slice, stack, 0, mapping);
  }

  private static @Nullable Expr targetOf(SourceCall append) {
    DeclarationIndex code = append.body().code();
    return Write.targetOf(
        code, code.user(append.call()) instanceof Expr.Slice part ? part : append.call());
  }

  private static boolean isCopy(SourceCall append) {
    return SliceHolder.of(append.body().code(), append.call()) == null;
  }

  private static SizeHistogram.Appends appends(
      SourceCall site, CodeLine line, PprofFunction pprofFunction) {
    GrowthStep stride = GrowthStep.ONCE;
    int batch = 1;
    for (Expr.Call call : line.appends) {
      if (!isCopy(new SourceCall(site.body(), call))) {
        stride =
            call.spread() || stride == GrowthStep.SPREAD ? GrowthStep.SPREAD : GrowthStep.ELEMENTS;
        batch = Math.max(batch, call.arguments().size() - 1);
      }
    }
    return new SizeHistogram.Appends(
        ShapeSizes.of(site.call(), site.body(), pprofFunction), stride, batch, line.allocates);
  }
}
