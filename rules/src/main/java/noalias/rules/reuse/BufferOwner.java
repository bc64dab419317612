package noalias.rules.reuse;

import java.util.HashSet;
import java.util.Set;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.Parameters;
import noalias.query.WorkspaceCode;
import noalias.site.facts.Local;
import noalias.site.facts.Occurrence;
import noalias.site.facts.Role;
import noalias.syntax.Expr;
import noalias.syntax.Node;
import noalias.syntax.Operator;
import noalias.syntax.Spans;
import noalias.types.Struct;

/** Proves that a variable is the one holder of a {@code bytes.Buffer} and of its bytes. */
final class BufferOwner {
  /** The methods that show neither the capacity nor the array. */
  private static final Set<String> PLAIN_METHODS =
      Set.of(
          "Grow",
          "Len",
          "Read",
          "ReadByte",
          "ReadBytes",
          "ReadRune",
          "ReadString",
          "Reset",
          "String",
          "Truncate",
          "Write",
          "WriteByte",
          "WriteRune",
          "WriteString");

  private final WorkspaceCode workspace;
  private final Set<Local> followed = new HashSet<>();

  BufferOwner(WorkspaceCode workspace) {
    this.workspace = workspace;
  }

  /** The variable is the buffer, points to it, or is an interface that holds that pointer. */
  void variable(DeclarationIndex code, Local local) throws Obstacle {
    if (!followed.add(local)) {
      return;
    }
    Borrowers bytes = new Borrowers(workspace);
    boolean isPointer = !(local.type().underlying() instanceof Struct);
    for (Occurrence use : local.occurrences()) {
      Node user = code.user(use.name());
      if (!Nodes.same(use.function(), local.function())) {
        throw Obstacle.doubt(code, use, "uses it in a function literal");
      } else if (user instanceof Expr.Selector method) {
        called(code, SafeUses.callOfMethod(code, use.name()), method, local, bytes);
      } else if (isPointer) {
        passed(code, use.name());
      } else if (user instanceof Expr.Unary address && address.operator() == Operator.AND) {
        passed(code, address);
      } else {
        throw Obstacle.kept(code, use);
      }
    }
    if (bytes.seesNil() != null) {
      throw bytes.seesNil();
    }
    for (Loan loan : bytes.loans()) {
      int end = Nodes.last(loan.span()).end();
      for (Occurrence use : local.occurrencesBetween(loan.span().get(0).start(), end)) {
        if (!(code.user(use.name()) instanceof Expr.Selector method
            && Set.of("Bytes", "Len", "String").contains(method.member().name()))) {
          throw Obstacle.doubt(code, use, "changes it while its bytes are in use");
        }
      }
    }
  }

  private static void called(
      DeclarationIndex code, Expr.Call call, Expr.Selector method, Local local, Borrowers bytes)
      throws Obstacle {
    String name = method.member().name();
    if (SafeUses.isPostponed(code, call)) {
      throw Obstacle.kept(code, call);
    } else if (name.equals("Bytes") && !local.isParameter()) {
      bytes.lend(code, Loan.evaluation(code, call));
      bytes.follow(code, call);
    } else if (!PLAIN_METHODS.contains(name)) {
      throw Obstacle.doubt(code, call, "calls `" + name + "`, which shows its memory");
    }
  }

  /** {@code json.NewEncoder(&b).Encode(x)} */
  private static boolean encodesOnce(DeclarationIndex code, Expr.Call call) throws Obstacle {
    if (!StandardCalls.nameOf(code.facts(), call).equals("encoding/json.NewEncoder")) {
      return false;
    }
    Expr.Call next = SafeUses.callOfMethod(code, call);
    return !SafeUses.isPostponed(code, next)
        && StandardCalls.nameOf(code.facts(), next).equals("encoding/json.Encoder.Encode");
  }

  private void passed(DeclarationIndex code, Expr pointer) throws Obstacle {
    if (code.facts().roleOf(pointer) != Role.PASSED
        || !(code.user(pointer) instanceof Expr.Call call)
        || SafeUses.isPostponed(code, call)) {
      throw Obstacle.kept(code, pointer);
    } else if (Spans.indexAt(call.arguments(), pointer.start()) == 0
        && (StandardCalls.writesToFirst(code.facts(), call) || encodesOnce(code, call))) {
      return;
    }
    DeclarationIndex callee = workspace.calledBy(code, call);
    Local parameter = callee == null ? null : Parameters.taking(code, call, pointer, callee);
    if (callee == null || parameter == null) {
      throw Obstacle.doubt(code, call, "passes it to code that may keep it");
    }
    try {
      variable(callee, parameter);
    } catch (Obstacle inside) {
      throw inside.at(code, call);
    }
  }
}
