package noalias.rules.reuse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import noalias.finding.HotLine;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.match.LibraryBuffer;
import noalias.query.ArraySizes;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.WorkspaceCode;
import noalias.query.Write;
import noalias.site.facts.Local;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Basic;
import noalias.types.Pointers;
import noalias.types.Struct;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Moves a slice, map or {@code bytes.Buffer} above the loop that declares it, and resets it. */
final class LoopReuse {
  private final DeclarationIndex code;
  private final Local local;
  private final Stmt statement;
  private final HotLine hot;
  private final WorkspaceCode workspace;
  private final Rewrite rewrite;

  LoopReuse(HotLine hot, Local local, Stmt statement, WorkspaceCode workspace) {
    this.code = hot.declaration().code();
    this.local = local;
    this.statement = statement;
    this.hot = hot;
    this.workspace = workspace;
    this.rewrite = new Rewrite(code);
  }

  Rewrite rewrite() throws Obstacle {
    Expr value = Write.valueOf(code, local.declaration());
    if (LibraryBuffer.BUFFER.isTypeOf(local.type())) {
      buffer(value);
    } else {
      sliceOrMap(value);
    }
    return rewrite;
  }

  private void buffer(@Nullable Expr value) throws Obstacle {
    boolean isStruct = local.type().underlying() instanceof Struct;
    if (value == null ? !isStruct : !FreshValue.isZeroStruct(code.facts(), value)) {
      throw Obstacle.kept(code, statement);
    }
    new BufferOwner(workspace).variable(code, local);
    Hoisting hoisting = hoisting(value);
    String name = rename(hoisting);
    String declaration = rewrite.source(statement);
    String reset = name + ".Reset()";
    if (hoisting.longLived()) {
      String large = name + ".Cap() > " + limit(new Type.Slice(Basic.UINT8));
      String fresh =
          value != null ? code.source(value) : rewrite.words().type(local.type(), statement) + "{}";
      String lineBreak = rewrite.lineBreak(statement);
      reset =
          ("// " + Reset.UNLESS_LARGE + lineBreak)
              + (rewrite.conditional(large, name + " = " + fresh, statement) + lineBreak)
              + reset;
    }
    move(hoisting, declaration, reset);
  }

  private void sliceOrMap(@Nullable Expr value) throws Obstacle {
    FreshValue fresh = value == null ? FreshValue.zero(code) : FreshValue.of(code, value);
    boolean isMap = local.type().structure() instanceof Type.MapOf;
    if (fresh == null || !fresh.canBeRestored(local.type())) {
      throw Obstacle.kept(code, statement);
    }
    Owner owner = new Owner(workspace);
    owner.variable(code, local);
    if (isMap && !owner.changes().isEmpty()) {
      throw Obstacle.kept(code, owner.changes().get(0).statement());
    }
    if (isMap) {
      map(fresh, owner);
    } else {
      slice(fresh, owner);
    }
  }

  /** A map without a large hint starts on the stack, and still does above the loop. */
  private void map(FreshValue fresh, Owner owner) throws Obstacle {
    boolean movesValue = fresh.hasRoomUpTo(FreshValue.SMALL_MAP);
    Hoisting hoisting = hoisting(movesValue ? fresh.value() : typeOf(fresh));
    String name = rename(hoisting);
    Reset reset = new Reset(rewrite, statement, name, local.type(), fresh, owner);
    String declaration = rewrite.source(statement);
    if (!fresh.hasConstantRoom()) {
      String hint = rewrite.words().freshName(name + "Hint");
      declaration = name + ", " + hint + " := " + code.source(typeOf(fresh)) + "{}, 0";
      reset.rememberHintIn(hint);
    } else if (!movesValue) {
      declaration = "var " + name + " " + code.source(typeOf(fresh));
      reset.makeIfNil();
    }
    reset.limitMap(limit(local.type()));
    move(hoisting, declaration, reset.text());
  }

  /** A constant make that is on the stack stays there. Any other must wait for the first use. */
  private void slice(FreshValue fresh, Owner owner) throws Obstacle {
    boolean movesValue =
        fresh.length() == null
            && (fresh.room() == null || (fresh.hasConstantRoom() && !isProfiled(fresh)));
    Obstacle seesNil = owner.seesNil();
    if (seesNil != null && !(movesValue && owner.neverBecomesNil() && !fresh.isNil())) {
      throw seesNil;
    }
    Hoisting hoisting = hoisting(movesValue ? fresh.value() : typeOf(fresh));
    String name = rename(hoisting);
    Reset reset = new Reset(rewrite, statement, name, local.type(), fresh, owner);
    if (!movesValue && fresh.room() != null) {
      reset.makeIfTooSmall();
    }
    if (hoisting.longLived()) {
      reset.limitSlice(limit(local.type()));
    }
    String declaration =
        movesValue ? rewrite.source(statement) : "var " + name + " " + code.source(typeOf(fresh));
    move(hoisting, declaration, reset.text());
  }

  /** As the declaration spells it, so that the imports stay in use. */
  private Expr typeOf(FreshValue fresh) throws Obstacle {
    Expr type = fresh.spelledType();
    if (type == null
        || (code.parent(local.declaration()) instanceof Decl.ValueSpec spec
            && spec.type() != null)) {
      throw Obstacle.doubt(code, statement, "cannot be moved as it stands");
    }
    return type;
  }

  /** A comment at the end of the line is about the variable, and goes with it. */
  private void move(Hoisting hoisting, String declaration, String reset) {
    int end = rewrite.comments().endWithComment(statement);
    rewrite.insertBefore(hoisting.above(), declaration + rewrite.source(statement.end(), end));
    rewrite.replace(statement.start(), end, reset);
  }

  /** Whether the profile has arrays of the size that the make asks for. */
  private boolean isProfiled(FreshValue fresh) {
    Type element = local.type().sliceElement();
    long size = code.facts().sizeOf(element);
    BigInteger room = code.facts().integerOf(Objects.requireNonNull(fresh.room()));
    if (size <= 0 || room == null) {
      return true;
    }
    long bytes = new ArraySizes(size, !Pointers.of(element).none()).bytesOf(room.longValue());
    return bytes > FreshValue.LARGEST_STACK_ARRAY
        || hot.samples().stream().anyMatch(sample -> sample.size() == bytes);
  }

  private long limit(Type type) {
    return SizeLimit.of(code.facts(), type, hot.samples());
  }

  private Hoisting hoisting(@Nullable Expr movedValue) throws Obstacle {
    List<Expr> moved = new ArrayList<>();
    if (code.parent(local.declaration()) instanceof Decl.ValueSpec spec && spec.type() != null) {
      moved.add(spec.type());
    }
    if (movedValue != null) {
      moved.add(movedValue);
    }
    Hoisting hoisting = Hoisting.of(code, statement, moved);
    if (hoisting == null
        || !Comments.startsLine(code.text(), statement.start())
        || !rewrite.comments().isPlain(statement)) {
      throw Obstacle.doubt(code, statement, "cannot be moved as it stands");
    }
    return hoisting;
  }

  private String rename(Hoisting hoisting) {
    String name = hoisting.nameFor(code, local);
    if (!name.equals(local.name())) {
      rewrite.replace(local.declaration(), name);
      local.occurrences().forEach(use -> rewrite.replace(use.name(), name));
    }
    return name;
  }
}
