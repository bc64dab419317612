package noalias.query.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.resolve.Mentions;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.SyntaxException;
import noalias.types.LimitException;
import noalias.types.Member;
import noalias.types.MemberLookup;
import noalias.types.Named;
import org.jspecify.annotations.Nullable;

/** Searches one package for the mentions of a slice: where it is given a value, and who sees it. */
public final class SliceMentions {
  /** How far a slice gets, from the least to the most. */
  public enum Exposure {
    /** Only its elements are read. */
    ELEMENTS,
    /** Calls get it, and give it back: {@code s = f(s)}. */
    THREADED,
    /** It is compared with nil, or handed to calls. */
    SEEN,
    /** It is returned or stored. */
    KEPT
  }

  private final SliceHolder holder;
  private final List<Write> writes = new ArrayList<>();
  private final List<Write> grows = new ArrayList<>();
  private Exposure exposure = Exposure.ELEMENTS;

  /**
   * @param grower a declaration that grows it
   * @param reader gives the code of another declaration
   */
  public SliceMentions(
      SliceHolder holder,
      DeclarationIndex grower,
      Function<Mentions.Mention, DeclarationIndex> reader) {
    this.holder = holder;
    if (holder instanceof SliceHolder.Variable variable) {
      writes.add(Write.of(variable.code(), variable.local().declaration()));
      variable.local().occurrences().forEach(occurrence -> add(variable.code(), occurrence.name()));
      expose(variable.local().isResult() || variable.local().isParameter(), Exposure.KEPT);
      expose(variable.local().isCaptured(), Exposure.SEEN);
    } else if (holder instanceof SliceHolder.StructField field) {
      search(field.name(), "." + field.name(), grower, reader);
    } else if (holder instanceof SliceHolder.PackageVariable global) {
      search(global.name(), global.name(), grower, reader);
      exposure = Exposure.KEPT;
    } else {
      searchIn(grower, Nodes.all(Expr.Index.class, grower.root()));
      exposure = Exposure.KEPT;
    }
  }

  private void search(
      String name,
      String spelling,
      DeclarationIndex grower,
      Function<Mentions.Mention, DeclarationIndex> reader) {
    expose(Member.isExported(name), Exposure.KEPT);
    for (Mentions.Mention mention : Mentions.of(name, grower.facts().file().owner())) {
      String source =
          mention.file().text().slice(mention.outline().start(), mention.outline().end());
      try {
        // A short name is many a variable's too, and their functions need not be resolved.
        if (source.contains(spelling) || source.contains(name + ":")) {
          DeclarationIndex code = reader.apply(mention);
          searchIn(code, code.names(name));
        }
      } catch (SyntaxException | LimitException unreadable) {
        exposure = Exposure.KEPT;
      }
    }
  }

  private void searchIn(DeclarationIndex code, List<? extends Expr> candidates) {
    for (Expr candidate : candidates) {
      Node parent = code.parent(candidate);
      Expr mention =
          parent instanceof Expr.Selector selector && selector.end() == candidate.end()
              ? selector
              : candidate;
      if (parent instanceof Expr.KeyValue pair
          && pair.start() == candidate.start()
          && isOwner(code.parent(pair), code)) {
        writes.add(Write.of(code, candidate, pair.value().unparen()));
      } else if (holder.holds(code, mention)) {
        add(code, mention);
      }
    }
  }

  private boolean isOwner(@Nullable Node literal, DeclarationIndex code) {
    return holder instanceof SliceHolder.StructField field
        && literal instanceof Expr.Composite value
        && MemberLookup.pointee(code.facts().typeOf(value)) instanceof Named named
        && named.declaration().equals(field.type());
  }

  private void add(DeclarationIndex code, Expr mention) {
    if (code.user(mention) instanceof Expr.Unary pointee && pointee.operator() == Operator.MUL) {
      exposure = Exposure.KEPT;
      add(code, pointee);
      return;
    } else if (code.facts().roleOf(mention) == Role.ASSIGNED
        || Write.valueOf(code, mention) != null) {
      writes.add(Write.of(code, mention));
      return;
    } else if (code.user(mention) instanceof Expr.Selector method
        && method.member().name().equals("Grow")) {
      grows.add(Write.of(code, mention));
    }
    Use use = Use.of(code, mention);
    while (use.role() == Role.APPENDED_TO) {
      use = Use.of(code, Objects.requireNonNull(use.call()));
    }
    Role role = use.role();
    Expr target =
        Write.targetOf(
            code, role == Role.PASSED ? Objects.requireNonNull(use.call()) : use.value());
    boolean comesBack = target != null && holder.holds(code, target);
    if (role == Role.PASSED) {
      expose(true, comesBack ? Exposure.THREADED : Exposure.SEEN);
    } else if (!comesBack && !role.showsOnlyElements() && role != Role.CAPACITY) {
      boolean seen =
          role == Role.COMPARED || role == Role.RECEIVER || role == Role.ELEMENT_ADDRESSED;
      expose(true, seen ? Exposure.SEEN : Exposure.KEPT);
    }
  }

  private void expose(boolean condition, Exposure level) {
    exposure = condition && level.compareTo(exposure) > 0 ? level : exposure;
  }

  public boolean getsNoFurtherThan(Exposure level) {
    return exposure.compareTo(level) <= 0;
  }

  public SliceWrites sliceWrites() {
    return new SliceWrites(holder, writes, grows);
  }
}
