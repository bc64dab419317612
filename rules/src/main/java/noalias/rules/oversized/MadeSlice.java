package noalias.rules.oversized;

import java.math.BigInteger;
import java.util.List;
import noalias.load.header.NamingRules;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.WorkspaceCode;
import noalias.query.Write;
import noalias.query.flow.Effect;
import noalias.query.flow.FieldMentions;
import noalias.query.flow.Flow;
import noalias.query.flow.GrowthHazards;
import noalias.query.flow.SliceHolder;
import noalias.query.flow.StructCopies;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** The variable or field that a {@code make} gives its slice to, and what is appended to that. */
final class MadeSlice {
  private final DeclarationIndex code;
  private final Expr.Call make;
  private final SliceHolder holder;
  private final List<Place> mentions;
  private final Flow flow;

  private MadeSlice(
      DeclarationIndex code, Expr.Call make, SliceHolder holder, List<Place> mentions) {
    this.code = code;
    this.make = make;
    this.holder = holder;
    this.mentions = mentions;
    this.flow = Flow.ofHolder(mentions.get(0).code(), (Expr) mentions.get(0).node());
  }

  /** Null if it goes to anything else, or to one that is never mentioned. */
  static @Nullable MadeSlice of(DeclarationIndex code, Expr.Call make) {
    SliceHolder holder = holderOf(code, make);
    List<Place> mentions =
        holder instanceof SliceHolder.Variable variable
            ? variable.local().occurrences().stream()
                .map(use -> new Place(code, use.name()))
                .toList()
            : holder instanceof SliceHolder.StructField field
                ? FieldMentions.of(field, new WorkspaceCode(code), code)
                : null;
    return holder == null || mentions == null || mentions.isEmpty()
        ? null
        : new MadeSlice(code, make, holder, mentions);
  }

  private static @Nullable SliceHolder holderOf(DeclarationIndex code, Expr value) {
    Expr target = Write.targetOf(code, value);
    return target != null ? SliceHolder.of(code, target) : FieldMentions.givenBy(code, value);
  }

  String name() {
    return holder instanceof SliceHolder.StructField field
        ? field.name()
        : ((SliceHolder.Variable) holder).local().name();
  }

  /** Each place is the first operand of an append. */
  List<Place> appends() {
    return flow.events().stream()
        .filter(event -> event.effect() == Effect.APPEND)
        .map(event -> new Place(event.code(), event.at()))
        .toList();
  }

  /** Other modules could append to an exported field, but not count on one that is replaced. */
  boolean neverGrows() {
    return flow.first(Effect.APPEND, Effect.LOST) == null
        && (flow.first(Effect.OUTSIDE) == null
            || mentions.stream().anyMatch(MadeSlice::isReplaced));
  }

  private static boolean isReplaced(Place mention) {
    DeclarationIndex user = mention.code();
    Expr value = Write.valueOf(user, (Expr) mention.node());
    return value != null
        && FreshValue.of(user, value) == null
        && !(value instanceof Expr.Slice)
        && !NamingRules.isTest(user.text().path().toString());
  }

  /** Whether each append is through a pointer, which puts the array that it grows on the heap. */
  boolean growsOnlyOnHeap() {
    return appends().stream()
        .allMatch(
            each ->
                each.node() instanceof Expr.Selector field
                    && each.code().facts().structureOf(field.operand()) instanceof Type.Pointer);
  }

  /** What could tell that the capacity is smaller, as a clause with its position. */
  @Nullable String hazard() {
    GrowthHazards.Hazard hazard =
        GrowthHazards.of(mentions.get(0).code(), (Expr) mentions.get(0).node());
    if (hazard != null) {
      return hazard.clause() + " at " + hazard.place().position(code.text());
    }
    // A dependency that was not read to its end may count on the room.
    WorkspaceCode workspace = new WorkspaceCode(code);
    for (Flow.Event event : flow.events()) {
      boolean isUnread =
          !workspace.isOwn(event.code().facts().file())
              || (event.at() instanceof Expr value && isPassedAsSlice(event.code(), value));
      if (event.effect() == Effect.OUTSIDE && isUnread) {
        return event.describe(code.text());
      }
    }
    return null;
  }

  private static boolean isPassedAsSlice(DeclarationIndex code, Expr value) {
    return code.user(value) instanceof Expr.Call call
        && code.facts().structureOf(call.function()) instanceof Type.Signature signature
        && Spans.indexAt(call.arguments(), value.start()) >= 0
        && !signature
            .parameterFor(Spans.indexAt(call.arguments(), value.start()), call.spread())
            .isInterface();
  }

  /** Whether every slice that the holder appends to starts from this make. */
  boolean hasNoOtherStart() {
    for (Place mention : mentions) {
      DeclarationIndex user = mention.code();
      Expr slice = (Expr) mention.node();
      Expr value = Write.valueOf(user, slice);
      if (user.facts().roleOf(slice) == Role.ASSIGNED
          && (value == null || !(isTheMake(user, value) || holder.holds(user, value)))) {
        return false;
      }
    }
    if (!(holder instanceof SliceHolder.StructField field)) {
      return isTheMake(
          code, Write.valueOf(code, ((SliceHolder.Variable) holder).local().declaration()));
    }
    StructCopies copies = StructCopies.of(field.type(), mentions.get(0));
    return !copies.hasZeroValues()
        && copies.literals().stream()
            .allMatch(
                each ->
                    isTheMake(
                        each.code(), FieldMentions.valueIn((Expr.Composite) each.node(), field)));
  }

  boolean isHolder(Place operand) {
    return mentions.stream()
        .anyMatch(
            each ->
                each.code().text() == operand.code().text()
                    && Nodes.same(each.node(), operand.node()));
  }

  private boolean isTheMake(DeclarationIndex user, @Nullable Expr value) {
    return user.text() == code.text() && Nodes.same(value, make);
  }

  /**
   * Whether the code has a number near the capacity where it appends, as a batch or a table does.
   */
  boolean seemsToFill(long capacity) {
    for (Place append : appends()) {
      DeclarationIndex user = append.code();
      for (Expr part : Nodes.all(Expr.class, user.root())) {
        Role role = user.facts().roleOf(part);
        BigInteger number =
            role == Role.COMPARED || role == Role.RANGED ? user.facts().integerOf(part) : null;
        if (number != null
            && number.bitLength() < Integer.SIZE
            && Math.abs(number.longValue() - capacity) <= capacity / 8) {
          return true;
        }
      }
    }
    return false;
  }
}
