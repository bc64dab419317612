package noalias.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.Symbol;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Trees;
import noalias.types.MemberLookup;
import org.jspecify.annotations.Nullable;

/**
 * The selectors with one name in one declaration that may mean a field or a method. A common name
 * is selected in hundreds of functions, so this keeps what it learns of each, but not its code.
 */
final class Selections {
  private boolean called;
  private boolean notCalled;
  private volatile @Nullable List<MemberLookup> members;

  private Selections() {}

  static Selections of(Mention mention, String name) {
    Object key = List.of(mention.outline().start(), name);
    return mention.file().memo(key, Selections.class, () -> read(mention, name));
  }

  /** Throws if the declaration does not parse. */
  private static Selections read(Mention mention, String name) {
    List<Expr.Selector> selectors = new ArrayList<>();
    Set<Integer> callees = new HashSet<>();
    Set<String> unselected = new HashSet<>();
    new Consumer<Node>() {
      @Override
      public void accept(Node node) {
        if (node instanceof Expr.Name word) {
          unselected.add(word.name());
        } else if (node instanceof Expr.Selector selector) {
          if (selector.member().name().equals(name)) {
            selectors.add(selector);
          }
          if (!(selector.operand() instanceof Expr.Name)) {
            accept(selector.operand());
          }
        } else {
          if (node instanceof Expr.Call call && call.function() instanceof Expr.Selector callee) {
            callees.add(callee.end());
          }
          Trees.forEachChild(node, this);
        }
      }
    }.accept(mention.outline());

    if (mention.outline().parse() instanceof Decl.Func function) {
      function.releaseBody();
    }
    Selections found = new Selections();
    for (Expr.Selector selector : selectors) {
      // A local's name also stands alone, where it is declared.
      boolean qualified =
          selector.operand() instanceof Expr.Name operand
              && !unselected.contains(operand.name())
              && mention.file().lookup(operand.name()) instanceof Symbol.Imported;
      found.called |= !qualified && callees.contains(selector.end());
      found.notCalled |= !qualified && !callees.contains(selector.end());
    }
    return found;
  }

  /** Whether the tree alone allows a member that can be called, or else one that cannot. */
  boolean mayHave(boolean callable) {
    return notCalled || (callable && called);
  }

  /** What they mean; null until {@link #learn} has been called. */
  @Nullable List<MemberLookup> members() {
    return members;
  }

  void learn(List<MemberLookup> meanings) {
    members = meanings;
  }
}
