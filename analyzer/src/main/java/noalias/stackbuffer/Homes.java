package noalias.stackbuffer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.alias.AliasPass;
import noalias.alias.Proof;
import noalias.escape.Escapes;
import noalias.ir.Append;
import noalias.ir.Func;
import noalias.ir.Name;
import noalias.ir.Variable;
import noalias.load.version.GoVersion;
import noalias.site.Cause;
import noalias.site.CauseKind;
import noalias.site.storage.Answer;
import noalias.site.storage.Backing;
import noalias.site.storage.GrownSlice;
import noalias.site.storage.HeapMove;
import noalias.site.storage.Home;
import noalias.stackbuffer.AppendOperands.Operand;
import noalias.types.LimitException;
import noalias.types.Member;
import noalias.types.Pointers;
import noalias.types.Sizes;
import noalias.types.Struct;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Where the arrays of one compiled function's appends live, as {@code ssagen} decides. */
public final class Homes {
  /** A variable is kept in registers up to this many words, and a struct up to as many fields. */
  private static final int MOST_PARTS_IN_REGISTERS = 4;

  /** Each array of a slice is followed through all of its appends, so more would not be linear. */
  private static final int MOST_APPENDS = 500;

  private final Func func;
  private final Escapes escapes;
  private final AppendOperands operands;
  private final UseCensus census;
  private final Sizes sizes;
  private final Map<Append, Proof> proofs = new HashMap<>();

  private Homes(Func func, AppendOperands operands, Escapes escapes) {
    this.func = func;
    this.escapes = escapes;
    this.operands = operands;
    this.sizes = func.owner.program().sizes();
    List<Variable> variables = new ArrayList<>();
    for (Operand operand : operands.all()) {
      if (operand.written() instanceof Name name && name.variable.owner == func) {
        variables.add(name.variable);
      }
    }
    this.census = new UseCensus(func, variables);
    List<Proof> all = AliasPass.run(func);
    all.forEach(proof -> proofs.put(proof.append, proof));
  }

  /** Covers the function itself, not its closures. Error paths are known only if not inlined. */
  public static List<GrownSlice> of(Func func, Escapes escapes, boolean inlined) {
    AppendOperands operands = new AppendOperands(func);
    if (operands.all().isEmpty()) {
      return List.of();
    }
    Homes homes = new Homes(func, operands, escapes);
    List<GrownSlice> slices = new ArrayList<>();
    for (Operand operand : operands.all()) {
      if (operand.appends().size() > MOST_APPENDS) {
        throw new LimitException("more than " + MOST_APPENDS + " appends to one slice");
      }
    }
    operands.all().forEach(operand -> slices.add(homes.describe(operand, inlined)));
    return slices;
  }

  private GrownSlice describe(Operand operand, boolean inlined) {
    Sizes.Layout element = sizes.of(operand.written().type.sliceElement());
    long size = element == null ? GrownSlice.UNKNOWN_SIZE : element.size();
    Variable named = operand.written() instanceof Name name ? name.variable : null;
    Variable variable = GrownSlice.bufferLength(size) > 0 ? named : null;

    GoVersion compiler = func.owner.program().toolchain();
    Move move = variable == null ? null : Move.of(variable, census, compiler, escapes);
    List<Backing> appends = new ArrayList<>();
    for (Append append : operand.appends()) {
      appends.add(describe(append, size, move));
    }

    return new GrownSlice(
        size,
        appends,
        Starts.of(operand, size, escapes),
        move == null
            ? null
            : new HeapMove(
                !inlined && PathsAroundMove.exist(func, move, operand.appends()),
                move.keepsCapacity()),
        variable != null && Move.isMiscompiled(variable, census, escapes));
  }

  private Backing describe(Append append, long size, @Nullable Move move) {
    long count = append.call.spread() ? Backing.VARIABLE : append.rest().length;
    Home home = Home.HEAP;
    boolean certain = true;
    if (count > 0 && count <= GrownSlice.bufferLength(size) && !isUpdatedInPlace(append)) {
      if (move != null) {
        home = Home.MOVED;
        certain = size > 0 && move.certain();
      } else if (!escapes.of(append).escapes()) {
        home = Home.BUFFER;
        certain = size > 0 && escapes.of(append).doubt() == null;
      }
    }
    return new Backing(Backing.Source.APPEND, append.call, count, home, certain, isFreed(append));
  }

  /** A slice that is kept in memory has only its changed words written, and gets no buffer. */
  private boolean isUpdatedInPlace(Append append) {
    return operands.isStoredBack(append)
        && !(append.operand().outerValue() instanceof Name name
            && !escapes.isAddressed(name.variable)
            && !(name.variable.storage == Variable.Storage.PPARAMOUT && census.hasDefer())
            && fitsInRegisters(name.type));
  }

  private boolean fitsInRegisters(Type type) {
    Sizes.Layout layout = sizes.of(type);
    Type structure = type.structure();
    if (layout != null && layout.size() > (long) MOST_PARTS_IN_REGISTERS * sizes.wordSize()) {
      return false;
    } else if (structure instanceof Type.Array array) {
      return array.length() <= 1 && fitsInRegisters(array.element());
    }
    List<Member> fields =
        layout != null && structure instanceof Struct struct ? struct.fields() : List.of();
    boolean fits = fields.size() <= MOST_PARTS_IN_REGISTERS;
    for (Member field : fields) {
      fits = fits && fitsInRegisters(field.type());
    }
    return fits;
  }

  private Answer isFreed(Append append) {
    Proof proof = proofs.get(append);
    Pointers pointers = Pointers.of(append.type.sliceElement());
    if (proof == null || pointers.certain() || append.call.spread()) {
      return Answer.NO;
    } else if (proof.holds()) {
      return pointers.none() ? Answer.YES : Answer.UNKNOWN;
    }
    boolean doubtful = !proof.blockers.isEmpty();
    for (Cause blocker : proof.blockers) {
      doubtful &= blocker.kind() == CauseKind.UNRESOLVED;
    }
    return doubtful ? Answer.UNKNOWN : Answer.NO;
  }
}
