package noalias.alias;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.alias.Blockers.Candidate;
import noalias.ir.Dot;
import noalias.ir.Global;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The locals that could take the place of fields, globals and the like, each declared just before
 * one loop or statement. The compiler never follows those; this tells what else would block them.
 */
final class StandIns {
  private final Candidate atEntry;
  private final Map<Object, Candidate> byPlace = new HashMap<>();

  StandIns(Candidate atEntry) {
    this.atEntry = atEntry;
  }

  /** Null if the value is not a slice that is stored somewhere. */
  @Nullable Candidate of(Ir value) {
    boolean stored = value.op == Op.ONAME || isPart(value);
    Object place = stored && value.type.structure() instanceof Type.Slice ? placeOf(value) : null;
    return place == null ? null : byPlace.computeIfAbsent(place, unused -> atEntry.twin());
  }

  /** What a user would call it. */
  static String nameOf(Ir place) {
    if (place instanceof Name name) {
      return name.variable.name;
    } else if (place instanceof Global global) {
      return global.symbol == null ? "_" : global.symbol.name();
    }
    return place instanceof Dot dot ? dot.step.field().name() : nameOf(place.operand());
  }

  private static boolean isPart(Ir value) {
    return value instanceof Dot
        || value.op == Op.ODEREF
        || value.op == Op.OINDEX
        || value.op == Op.OINDEXMAP;
  }

  /** Equal for two mentions that are written alike. All elements of one value count as one. */
  private static @Nullable Object placeOf(Ir value) {
    if (value instanceof Name name) {
      return name.variable;
    } else if (value instanceof Global global) {
      return global.symbol == null ? null : global.symbol.packagePath() + "." + nameOf(value);
    }
    Object whole = isPart(value) ? placeOf(value.operand()) : null;
    return whole == null ? null : List.of(whole, value instanceof Dot ? nameOf(value) : value.op);
  }
}
