package noalias.rules.hotappend;

import java.util.ArrayList;
import java.util.List;
import noalias.profile.match.HolderSearch;
import noalias.profile.match.SliceHolder;
import noalias.profile.match.SourceDeclaration;
import noalias.profile.match.SourceIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.resolve.Mentions;
import noalias.site.facts.Occurrence;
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
final class SliceMentions {
  /** How far a slice gets, from the least to the most. */
  enum Exposure {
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
  private final List<Assignment> writes = new ArrayList<>();
  private final List<Assignment> grows = new ArrayList<>();
  private Exposure exposure = Exposure.ELEMENTS;

  /** {@code grower} is a declaration that grows it. */
  SliceMentions(SliceHolder holder, SourceDeclaration grower, SourceIndex sourceIndex) {
    this.holder = holder;
    if (holder instanceof SliceHolder.Variable variable) {
      add(variable.body(), variable.local().declaration(), Role.ASSIGNED);
      for (Occurrence occurrence : variable.local().occurrences()) {
        add(variable.body(), occurrence.name(), occurrence.role());
      }
      expose(variable.local().isResult() || variable.local().isParameter(), Exposure.KEPT);
      expose(variable.local().isCaptured(), Exposure.SEEN);
    } else if (holder instanceof SliceHolder.StructField field) {
      search(field.name(), "." + field.name(), grower, sourceIndex);
    } else if (holder instanceof SliceHolder.PackageVariable global) {
      search(global.name(), global.name(), grower, sourceIndex);
      exposure = Exposure.KEPT;
    } else {
      searchIn(grower, null);
      exposure = Exposure.KEPT;
    }
  }

  private void search(
      String name, String spelling, SourceDeclaration grower, SourceIndex sourceIndex) {
    expose(Member.isExported(name), Exposure.KEPT);
    for (Mentions.Mention mention : Mentions.of(name, grower.file().owner())) {
      String source =
          mention.file().text().slice(mention.outline().start(), mention.outline().end());
      try {
        // A short name is many a variable's too, and their functions need not be resolved.
        if (source.contains(spelling) || source.contains(name + ":")) {
          searchIn(sourceIndex.bodyOf(mention.file(), mention.outline()), name);
        }
      } catch (SyntaxException | LimitException unreadable) {
        exposure = Exposure.KEPT;
      }
    }
  }

  private void searchIn(SourceDeclaration body, @Nullable String name) {
    List<? extends Expr> candidates =
        name == null ? Nodes.all(Expr.Index.class, body.code().root()) : body.code().names(name);
    for (Expr candidate : candidates) {
      Node parent = body.code().parent(candidate);
      Expr mention =
          parent instanceof Expr.Selector selector && selector.end() == candidate.end()
              ? selector
              : candidate;
      if (parent instanceof Expr.KeyValue pair
          && pair.start() == candidate.start()
          && isOwner(body.code().parent(pair), body)) {
        writes.add(new Assignment(body, candidate, pair.value().unparen()));
      } else if (holder.is(HolderSearch.holderOf(mention, body))) {
        boolean given = Write.valueOf(body.code(), mention) != null;
        add(body, mention, given ? Role.ASSIGNED : body.facts().roleOf(mention));
      }
    }
  }

  private boolean isOwner(@Nullable Node literal, SourceDeclaration body) {
    return holder instanceof SliceHolder.StructField field
        && literal instanceof Expr.Composite value
        && MemberLookup.pointee(body.facts().typeOf(value)) instanceof Named named
        && named.declaration().equals(field.type());
  }

  private void add(SourceDeclaration body, Expr mention, Role role) {
    if (body.code().user(mention) instanceof Expr.Unary pointee
        && pointee.operator() == Operator.MUL) {
      exposure = Exposure.KEPT;
      add(body, pointee, body.facts().roleOf(pointee));
      return;
    } else if (role == Role.ASSIGNED) {
      writes.add(new Assignment(body, mention, Write.valueOf(body.code(), mention)));
      return;
    }
    if (body.code().user(mention) instanceof Expr.Selector method
        && method.member().name().equals("Grow")) {
      grows.add(new Assignment(body, mention, null));
    }
    Expr outer = mention;
    boolean passed = false;
    while (!passed
        && (role == Role.SLICED || role == Role.APPENDED_TO || role == Role.PASSED)
        && body.code().user(outer) instanceof Expr user) {
      passed = role == Role.PASSED;
      outer = user;
      role = body.facts().roleOf(user);
    }
    Expr target = Write.targetOf(body.code(), outer);
    boolean comesBack = target != null && holder.is(HolderSearch.holderOf(target, body));
    if (passed) {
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

  boolean getsNoFurtherThan(Exposure level) {
    return exposure.compareTo(level) <= 0;
  }

  SliceWrites sliceWrites() {
    return new SliceWrites(holder, writes, grows);
  }
}
