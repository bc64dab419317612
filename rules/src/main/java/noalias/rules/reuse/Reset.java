package noalias.rules.reuse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import noalias.fix.rewrite.Rewrite;
import noalias.fix.rewrite.Spacing;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Purity;
import noalias.query.length.Counts;
import noalias.query.length.PathConditions;
import noalias.resolve.Builtin;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Components;
import noalias.types.Pointers;
import noalias.types.Struct;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** Writes the statements that empty a slice or map, in place of one that makes it anew. */
final class Reset {
  static final String UNLESS_LARGE = "Reuse the memory, unless its last use left it large.";

  private final DeclarationIndex code;
  private final Rewrite rewrite;
  private final Stmt place;
  private final String name;
  private final Type type;
  private final FreshValue fresh;
  private final Owner owner;
  private final List<String> reasonsToMake = new ArrayList<>();
  private @Nullable String tooLarge;
  private @Nullable String hintVariable;

  /** The {@code name} is that of the variable or field, as the code at the place spells it. */
  Reset(Rewrite rewrite, Stmt place, String name, Type type, FreshValue fresh, Owner owner) {
    this.code = fresh.code();
    this.rewrite = rewrite;
    this.place = place;
    this.name = name;
    this.type = type;
    this.fresh = fresh;
    this.owner = owner;
  }

  private boolean isMap() {
    return type.structure() instanceof Type.MapOf;
  }

  void makeIfNil() {
    reasonsToMake.add(name + " == " + builtin(Builtin.NIL));
  }

  /** Where the hint varies, that variable remembers the last one. Call it before the limit. */
  void rememberHintIn(String variable) {
    hintVariable = variable;
  }

  /** A negative size still reaches the {@code make}, and its panic. */
  void makeIfTooSmall() throws Obstacle {
    Expr room = Objects.requireNonNull(fresh.room());
    String size = size(room);
    if (!isNonNegative(room)) {
      reasonsToMake.add(size + " < 0");
    }
    reasonsToMake.add(builtin(Builtin.CAP) + "(" + name + ") < " + size);
  }

  private boolean isNonNegative(Expr size) {
    return code.facts().calls(size, Builtin.MAX)
        ? ((Expr.Call) size.unparen()).arguments().stream().anyMatch(this::isNonNegative)
        : new PathConditions(code, place).isNonNegative(new Counts(code).valueOf(size));
  }

  /** The limit is never below the room that a fresh one has. */
  void limitSlice(long limit) {
    long most = limit;
    while (fresh.hasConstantRoom() && !fresh.hasRoomUpTo(most / 2)) {
      most *= 2;
    }
    tooLarge = builtin(Builtin.CAP) + "(" + name + ") > " + most;
  }

  /** A map's length bounds its size only if it has no large hint, and loses no entries. */
  void limitMap(long limit) throws Obstacle {
    Obstacle deletes = owner.borrowers().deletes();
    if (deletes != null) {
      throw deletes;
    }
    String length = builtin(Builtin.LEN) + "(" + name + ")";
    if (hintVariable != null) {
      String hint = size(Objects.requireNonNull(fresh.room()));
      tooLarge =
          Stream.of(length, hintVariable, hint)
              .map(each -> each + " > " + limit)
              .collect(Collectors.joining(" || "));
      return;
    }
    for (FreshValue each : Stream.concat(Stream.of(fresh), owner.freshValues().stream()).toList()) {
      if (!each.hasRoomUpTo(SizeLimit.MOST_ENTRIES)) {
        Expr hint = Objects.requireNonNull(each.room());
        throw Obstacle.doubt(each.code(), hint, "may make it too large to clear at each use");
      }
    }
    tooLarge = length + " > " + limit;
  }

  /** Each further line is indented like the place. */
  String text() throws Obstacle {
    List<String> emptying = isMap() ? emptyMap() : emptySlice();
    List<String> lines = new ArrayList<>();
    if (tooLarge != null) {
      lines.add("// " + UNLESS_LARGE);
      reasonsToMake.add(tooLarge);
    }
    if (reasonsToMake.isEmpty()) {
      lines.addAll(emptying);
    } else {
      Expr value = fresh.value();
      lines.add("if " + String.join(" || ", reasonsToMake) + " {");
      lines.add("\t" + name + " = " + (value == null ? builtin(Builtin.NIL) : code.source(value)));
      if (hintVariable != null) {
        lines.add(
            "\t"
                + hintVariable
                + " = "
                + Spacing.ofStatement(code.source(Objects.requireNonNull(fresh.room()))));
      }
      lines.add("} else {");
      emptying.forEach(line -> lines.add("\t" + line));
      lines.add("}");
    }
    return String.join(rewrite.lineBreak(place), lines);
  }

  private List<String> emptyMap() throws Obstacle {
    if (hasClear()) {
      return List.of(clear());
    } else if (!equalsItself(type.mapKey())) {
      throw Obstacle.doubt(code, place, "has keys that only Go 1.21's `clear` removes");
    }
    String key = rewrite.words().freshName("k", "key");
    String delete = builtin(Builtin.DELETE) + "(" + name + ", " + key + ")";
    return List.of("for " + key + " := range " + name + " {", "\t" + delete, "}");
  }

  private List<String> emptySlice() throws Obstacle {
    List<String> lines = new ArrayList<>();
    boolean hasPointers = !Pointers.of(type.sliceElement()).none();
    if (hasPointers) {
      lines.addAll(zeroing());
    }
    Expr length = fresh.length();
    if (length == null) {
      lines.add(name + " = " + name + "[:0]");
    } else if (fresh.kind() == FreshValue.Kind.COPY) {
      String source = code.source(length);
      lines.add(name + " = " + builtin(Builtin.APPEND) + "(" + name + "[:0], " + source + "...)");
    } else {
      size(length);
      lines.add(name + " = " + name + "[:" + Spacing.ofArgument(code.source(length)) + "]");
      // No element beyond the length was ever set, unless the slice has been cut.
      lines.addAll(hasPointers && !owner.changesLength() ? List.of() : zeroing());
    }
    return lines;
  }

  private List<String> zeroing() throws Obstacle {
    if (hasClear()) {
      return List.of(clear());
    }
    String index = rewrite.words().freshName("i", "j", "k");
    String assignment = name + "[" + index + "] = " + zeroOf(type.sliceElement());
    return List.of("for " + index + " := range " + name + " {", "\t" + assignment, "}");
  }

  private String zeroOf(Type element) throws Obstacle {
    Type underlying = element.underlying();
    if (underlying instanceof TypeParam || underlying instanceof Unresolved) {
      throw Obstacle.doubt(code, place, "needs Go 1.21's `clear`");
    } else if (underlying instanceof Basic basic && basic != Basic.UNSAFE_POINTER) {
      return basic.isString()
          ? "\"\""
          : basic.isBoolean() ? rewrite.words().truth(false, place) : "0";
    }
    return underlying instanceof Struct || underlying instanceof Type.Array
        ? rewrite.words().type(element, place) + "{}"
        : builtin(Builtin.NIL);
  }

  /** A size is evaluated more than once, and compared with an int. */
  private String size(Expr size) throws Obstacle {
    Type type = code.facts().typeOf(size);
    if (!Purity.isRepeatable(code, size) || type.defaulted() != Basic.INT) {
      throw Obstacle.doubt(code, size, "needs its size in a variable of type int");
    }
    return Spacing.ofArgument(code.source(size));
  }

  /** A NaN does not, so {@code delete} would leave it in the map. */
  private static boolean equalsItself(Type key) {
    Type type = key.underlying();
    if (type instanceof Basic basic) {
      return !basic.isFloat() && !basic.isComplex();
    } else if (type instanceof Struct || type instanceof Type.Array) {
      return Components.of(type).stream().allMatch(Reset::equalsItself);
    }
    return type instanceof Type.Pointer || type instanceof Type.Chan;
  }

  private boolean hasClear() {
    return rewrite.words().has(Builtin.CLEAR, place);
  }

  private String clear() {
    return "clear(" + name + ")";
  }

  private String builtin(Builtin builtin) {
    return rewrite.words().builtin(builtin, place);
  }
}
