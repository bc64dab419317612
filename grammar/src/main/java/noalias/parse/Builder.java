package noalias.parse;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Expr;

/**
 * What the builders share. Each of their methods reads one rule of the grammar from the derivation,
 * and may take for granted that the parser has checked it.
 */
abstract class Builder {
  final Derivation in;

  Builder(Derivation in) {
    this.in = in;
  }

  final Expr.Name name() {
    int start = in.start();
    String name = in.tokens.name(in.take());
    return new Expr.Name(start, in.end(), name);
  }

  final List<Expr.Name> names() {
    int limit = in.enter();
    Expr.Name first = name();
    if (!in.within(limit)) {
      return List.of(first);
    }
    List<Expr.Name> names = new ArrayList<>();
    names.add(first);
    while (in.accept(GoGrammar.COMMA, limit)) {
      names.add(name());
    }
    return freeze(names);
  }

  /** An immutable copy. Most lists are short, and those need no array. */
  static <T> List<T> freeze(List<T> items) {
    return switch (items.size()) {
      case 0 -> List.of();
      case 1 -> List.of(items.get(0));
      case 2 -> List.of(items.get(0), items.get(1));
      default -> List.copyOf(items);
    };
  }
}
