package noalias.rules.reuse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.pprof.Sample;
import noalias.query.DeclarationIndex;
import noalias.query.FreshValue;
import noalias.query.Nodes;
import noalias.query.Place;
import noalias.query.Purity;
import noalias.query.WorkspaceCode;
import noalias.query.Write;
import noalias.query.flow.FieldMentions;
import noalias.query.flow.SliceHolder;
import noalias.query.flow.StructCopies;
import noalias.query.flow.StructShape;
import noalias.resolve.Builtin;
import noalias.site.facts.Facts;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Spans;
import noalias.syntax.Stmt;
import noalias.types.Member;
import noalias.types.Struct;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Empties the slice or map in a field, where the code gives the field a fresh one. */
final class FieldReuse {
  private final SliceHolder.StructField field;
  private final Struct struct;
  private final WorkspaceCode workspace;
  private final Map<DeclarationIndex, List<Expr>> mentions = new LinkedHashMap<>();
  private final Owner owner;
  private @Nullable Obstacle obstacle;
  private @Nullable Place reflected;
  private boolean proved;

  FieldReuse(SliceHolder.StructField field, Struct struct, DeclarationIndex user) {
    this.field = field;
    this.struct = struct;
    this.workspace = new WorkspaceCode(user);
    this.owner = new Owner(workspace);
    List<Place> found = FieldMentions.of(field, workspace, user);
    for (Place mention : found == null ? List.<Place>of() : found) {
      mentions
          .computeIfAbsent(mention.code(), unused -> new ArrayList<>())
          .add((Expr) mention.node());
    }
  }

  /** The statements that give it fresh memory, or nil, while it may have some. */
  List<Write> resets() {
    List<Write> resets = new ArrayList<>();
    mentions.forEach(
        (code, uses) -> {
          for (Expr use : uses) {
            Expr value = Write.valueOf(code, use);
            FreshValue fresh = value == null ? null : FreshValue.of(code, value);
            if (fresh != null
                && fresh.canBeRestored(code.facts().typeOf(use))
                && code.user(use) instanceof Stmt.Assign assign
                && assign.targets().size() == 1
                && Nodes.same(assign, code.listed(use))) {
              resets.add(Write.of(code, use));
            }
          }
        });
    return resets;
  }

  Rewrite rewrite(Write write, List<Sample> samples) throws Obstacle {
    DeclarationIndex code = write.code();
    Stmt statement = Objects.requireNonNull(write.statement());
    prove(new Place(code, statement));
    FreshValue fresh =
        Objects.requireNonNull(FreshValue.of(code, Objects.requireNonNull(write.value())));
    Rewrite rewrite = new Rewrite(code);
    if (!Purity.isRepeatable(code, write.target())
        || mayReadOldElements(code, Objects.requireNonNull(fresh.value()))
        || !rewrite.comments().isPlain(statement)
        || !rewrite.spreadOut(statement)) {
      throw Obstacle.doubt(code, statement, "cannot be rewritten as it stands");
    }
    Type type = code.facts().typeOf(write.target());
    Reset reset = new Reset(rewrite, statement, code.source(write.target()), type, fresh, owner);
    long limit = SizeLimit.of(code.facts(), type, samples);
    if (type.structure() instanceof Type.MapOf) {
      reset.makeIfNil();
      reset.limitMap(limit);
    } else {
      if (fresh.isNil() || fresh.kind() == FreshValue.Kind.COPY) {
        requireNilUnseen();
      } else if ((fresh.room() == null || !fresh.hasConstantRoom())
          && (owner.seesNil() != null || reflected != null)) {
        reset.makeIfNil();
      }
      if (fresh.room() != null) {
        reset.makeIfTooSmall();
      }
      reset.limitSlice(limit);
    }
    // A comment at the end of the line would be left behind the closing brace.
    int end = rewrite.comments().endWithComment(statement);
    String comment = rewrite.source(statement.end(), end).strip();
    String above = comment.isEmpty() ? "" : comment + rewrite.lineBreak(statement);
    rewrite.replace(statement.start(), end, above + reset.text());
    return rewrite;
  }

  /** The size or the source is evaluated after the old elements are cleared. */
  private boolean mayReadOldElements(DeclarationIndex code, Expr value) {
    Facts facts = code.facts();
    return Spans.between(mentions.getOrDefault(code, List.of()), value.start(), value.end())
            .stream()
            .anyMatch(use -> facts.roleOf(use) != Role.LENGTH)
        || Nodes.all(Expr.Call.class, value).stream()
            .anyMatch(
                call ->
                    !facts.isType(call.function())
                        && !(facts.symbolOf(call.function()) instanceof Builtin));
  }

  private void requireNilUnseen() throws Obstacle {
    Obstacle seesNil = owner.seesNil();
    if (seesNil != null) {
      throw seesNil;
    } else if (reflected != null) {
      throw Obstacle.doubt(reflected.code(), reflected.node(), "may tell nil from empty");
    }
  }

  private void prove(Place reset) throws Obstacle {
    if (!proved) {
      proved = true;
      try {
        proveSoleHolder(reset);
      } catch (Obstacle found) {
        obstacle = found;
      }
    }
    if (obstacle != null) {
      throw obstacle;
    }
  }

  private void proveSoleHolder(Place reset) throws Obstacle {
    int index = StructShape.of(struct).fields().indexOf(field.name());
    boolean isOpen = Member.isExported(field.name()) && !field.type().packageName().equals("main");
    if (isOpen || struct.fields().get(index).embedded()) {
      throw Obstacle.kept(reset.code(), reset.node());
    }
    for (Map.Entry<DeclarationIndex, List<Expr>> each : mentions.entrySet()) {
      owner.field(each.getKey(), each.getValue());
    }
    Reentry reentry = new Reentry(workspace, owner.changes());
    for (Loan loan : owner.borrowers().loans()) {
      reentry.exclude(loan);
    }
    StructCopies copies = StructCopies.of(field.type(), reset);
    StructCopies.Copy copy = copies.first();
    if (copy != null) {
      throw Obstacle.doubt(copy.place().code(), copy.place().node(), copy.predicate());
    }
    Place exported = copies.exported();
    if (exported != null) {
      throw Obstacle.doubt(
          exported.code(), exported.node(), "has a struct that importers may copy");
    }
    for (Place literal : copies.literals()) {
      Expr value = FieldMentions.valueIn((Expr.Composite) literal.node(), field);
      if (value != null) {
        owner.given(literal.code(), value);
      }
    }
    reflected = copies.reflected();
  }
}
