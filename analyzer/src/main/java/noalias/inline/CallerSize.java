package noalias.inline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import noalias.ir.Call;
import noalias.ir.Dot;
import noalias.ir.Ir;
import noalias.load.version.Releases;
import noalias.resolve.PackageScope;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.types.Type;

/** Whether a function is so big that only the cheapest callees are inlined into it. */
final class CallerSize {
  /** The compiler's 5,000 nodes include the function itself. */
  private static final int BIG = 4999;

  /** A map this large, with no side effects, is built in a function of its own. */
  private static final int OUTLINED_MAP = 20;

  private CallerSize() {}

  static boolean isBig(Ir body) {
    return count(body) >= BIG;
  }

  /**
   * The lines of variables that are initialized in a big function, each as {@link #keyOf} has it.
   * All of a package's initializers make one function, or a few.
   */
  static Set<String> inBigInitializers(PackageScope owner, References references) {
    int most = Releases.initializersPerFunction(owner.program().rules());
    InitOrder order = new InitOrder(owner, references);
    List<InitOrder.Initializer> all =
        order.asWritten().size() > most ? order.rest() : order.asWritten();
    Set<String> big = new HashSet<>();
    for (int start = 0; start < all.size(); start += most) {
      List<String> lines = new ArrayList<>();
      int total = 0;
      for (InitOrder.Initializer initializer :
          all.subList(start, Math.min(all.size(), start + most))) {
        lines.add(keyOf(initializer.spec()));
        total += isOutlined(initializer) ? 2 : count(initializer.assignment());
      }
      big.addAll(total >= BIG ? lines : List.of());
    }
    return big;
  }

  /** Tells a package's lines of variables apart, however often they are parsed. */
  static String keyOf(Node line) {
    Expr.Name first = ((Decl.ValueSpec) line).names().get(0);
    return first.isBlank() ? "_ " + first.start() : first.name();
  }

  private static boolean isOutlined(InitOrder.Initializer initializer) {
    Ir value = initializer.assignment().value();
    return value.type.underlying() instanceof Type.MapOf
        && !initializer.spec().names().get(0).isBlank()
        && count(value) >= OUTLINED_MAP
        && isPlain(value);
  }

  /** Counts the code as it was before any inlining. */
  private static int count(Ir code) {
    Ir node = Call.written(code);
    int count =
        switch (node.op) {
          case ABSENT, LIST, MAYBE_CONV -> 0;
          case ODOT, ODOTPTR -> ((Dot) node).path.size();
          case OAS2 -> 1 - NodeCosts.unpackingRefund(node);
          default -> 1;
        };
    for (Ir statement : node.init) {
      count += count(statement);
    }
    for (Ir kid : node.kids) {
      count += count(kid);
    }
    return count;
  }

  private static boolean isPlain(Ir node) {
    boolean plain =
        switch (node.op) {
          case OCALLFUNC, OCALLINTER, OINDEX, OINDEXMAP, OSLICE, ODEREF, ODOTPTR, ORECV -> false;
          case OCLOSURE, OMETHEXPR, OMETHVALUE, ODOTTYPE, OAPPEND, OMAKESLICE, OUNSAFE -> false;
          default -> true;
        };
    for (int i = 0; i < node.kids.length && plain; i++) {
      plain = isPlain(node.kids[i]);
    }
    return plain;
  }
}
