package noalias.query.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Write;
import noalias.resolve.Mentions;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.LimitException;
import noalias.types.Member;
import noalias.types.MemberLookup;
import noalias.types.Named;
import org.jspecify.annotations.Nullable;

/** Searches one package for the places where a slice is given a value. */
public final class WriteSearch {
  private final SliceHolder holder;
  private final DeclarationIndex grower;
  private final Function<Mentions.Mention, DeclarationIndex> reader;
  private final List<Write> writes = new ArrayList<>();
  private boolean complete = true;

  private WriteSearch(
      SliceHolder holder,
      DeclarationIndex grower,
      Function<Mentions.Mention, DeclarationIndex> reader) {
    this.holder = holder;
    this.grower = grower;
    this.reader = reader;
  }

  /**
   * The writes of a holder.
   *
   * @param grower a declaration that grows it
   * @param reader gives the code of another declaration
   */
  public static SliceWrites of(
      SliceHolder holder,
      DeclarationIndex grower,
      Function<Mentions.Mention, DeclarationIndex> reader) {
    WriteSearch search = new WriteSearch(holder, grower, reader);
    if (holder instanceof SliceHolder.Variable variable) {
      search.writes.add(Write.of(variable.code(), variable.local().declaration()));
      variable.local().occurrences().forEach(use -> search.add(variable.code(), use.name()));
    } else if (holder instanceof SliceHolder.StructField field) {
      search.inPackage(field.name(), code -> search.addAll(code, code.names(field.name())));
      search.inPackage(field.type().name(), search::findLiteralsWithoutKeys);
      search.complete &= !Member.isExported(field.name());
    } else {
      search.complete = false;
    }
    return new SliceWrites(holder, search.writes, search.complete);
  }

  private void inPackage(String word, Consumer<DeclarationIndex> visitor) {
    // A short name is many a variable's too, and their functions need not be resolved.
    Pattern used = Pattern.compile("\\.\\s*%1$s|%1$s\\s*[:{\\[]".formatted(Pattern.quote(word)));
    for (Mentions.Mention mention : Mentions.of(word, grower.facts().file().owner())) {
      TopLevel outline = mention.outline();
      try {
        if (used.matcher(mention.file().text().slice(outline.start(), outline.end())).find()) {
          visitor.accept(reader.apply(mention));
        }
      } catch (SyntaxException | LimitException unreadable) {
        complete = false;
      }
    }
  }

  private void findLiteralsWithoutKeys(DeclarationIndex code) {
    for (Expr.Composite literal : Nodes.all(Expr.Composite.class, code.root())) {
      complete &=
          !isOwner(literal, code)
              || literal.elements().stream().allMatch(Expr.KeyValue.class::isInstance);
    }
  }

  private void addAll(DeclarationIndex code, List<Expr.Name> names) {
    for (Expr.Name name : names) {
      Node parent = code.parent(name);
      if (parent instanceof Expr.KeyValue pair
          && pair.start() == name.start()
          && isOwner(code.parent(pair), code)) {
        writes.add(Write.of(code, name, pair.value().unparen()));
      } else if (parent instanceof Expr.Selector selector
          && selector.end() == name.end()
          && holder.holds(code, selector)) {
        add(code, selector);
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
    Role role = code.facts().roleOf(mention);
    complete &= role != Role.ADDRESSED;
    if (role == Role.ASSIGNED || Write.valueOf(code, mention) != null) {
      writes.add(Write.of(code, mention));
    }
  }
}
