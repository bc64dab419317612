package noalias.inline;

import java.util.List;
import noalias.ir.Call;
import noalias.ir.Func;
import noalias.ir.Ir;
import noalias.ir.Op;
import noalias.lower.Lower;
import noalias.resolve.Mentions;
import noalias.resolve.Mentions.Mention;
import noalias.resolve.PackageScope;
import noalias.syntax.Decl;

/** Whether a function is so big that only the cheapest callees are inlined into it. */
final class CallerSize {
  private static final int BIG = 5000;

  /** A map this large, with no side effects, is built in a function of its own. */
  private static final int OUTLINED_MAP = 20;

  private CallerSize() {}

  static boolean isBig(Ir body) {
    return count(body) >= BIG;
  }

  /** The initializers of all of a package's variables make one function. */
  static boolean hasBigInitializer(PackageScope owner) {
    int total = 0;
    for (Mention declaration : Mentions.all(owner, Decl.Kind.VAR)) {
      for (Func initializer : total < BIG ? Lower.all(declaration) : List.<Func>of()) {
        for (Ir assignment : initializer.body.kids) {
          int nodes = count(assignment);
          boolean outlined =
              assignment.value().op == Op.OMAPLIT && nodes > OUTLINED_MAP && isPlain(assignment);
          total += outlined ? 2 : nodes;
        }
      }
    }
    return total >= BIG;
  }

  /** Counts the code as it was before any inlining. */
  private static int count(Ir code) {
    Ir node = Call.written(code);
    int count = node.op == Op.ABSENT || node.op == Op.LIST || node.op == Op.MAYBE_CONV ? 0 : 1;
    count -= node.op == Op.OAS2 ? NodeCosts.unpackingRefund(node) : 0;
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
          default -> true;
        };
    for (int i = 0; i < node.kids.length && plain; i++) {
      plain = isPlain(node.kids[i]);
    }
    return plain;
  }
}
