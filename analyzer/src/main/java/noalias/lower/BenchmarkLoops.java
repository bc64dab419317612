package noalias.lower;

import java.util.ArrayList;
import java.util.List;
import noalias.ir.Call;
import noalias.ir.Closure;
import noalias.ir.FuncRef;
import noalias.ir.Ir;
import noalias.ir.Name;
import noalias.ir.Op;
import noalias.types.Type;

/**
 * The compiler's {@code bloop} pass. In the body of {@code for b.Loop()} it keeps alive what each
 * statement assigns or passes, by taking the variable's address, so no slice is proved there.
 */
final class BenchmarkLoops {
  private BenchmarkLoops() {}

  static boolean isCondition(Ir condition) {
    return condition instanceof Call call
        && call.function() instanceof FuncRef method
        && method.symbol.packagePath().equals("testing")
        && method.symbol.nameInPackage().equals("B.Loop");
  }

  /** Takes a list of statements. */
  static void keepAlive(Ir statements) {
    List<Ir> kept = new ArrayList<>();
    for (Ir statement : statements.kids) {
      kept.add(statement);
      for (Ir operand : operandsKept(statement)) {
        if (baseOf(operand) instanceof Name name) {
          Ir variable = name.variable.use(name.at);
          kept.add(new Ir(Op.OADDR, new Type.Pointer(name.type), name.at, variable));
        }
      }
      descend(statement);
    }
    statements.kids = kept.toArray(Ir.NONE);
  }

  static void keepAliveInClosures(Ir code) {
    code.visit(
        node -> {
          if (node instanceof Closure closure) {
            keepAlive(closure.func.body);
            keepAliveInClosures(closure.func.body);
          }
        });
  }

  private static void descend(Ir statement) {
    switch (statement.op) {
      case OBLOCK, LIST -> keepAlive(statement);
      case OFOR, ORANGE, OCASE -> keepAlive(statement.body());
      case OIF -> {
        keepAlive(statement.then());
        keepAlive(statement.otherwise());
      }
      case OSWITCH, OSELECT -> {
        for (Ir clause : statement.kids) {
          descend(clause);
        }
      }
      default -> {}
    }
  }

  private static List<Ir> operandsKept(Ir statement) {
    if (statement instanceof Call call
        && call.type instanceof Type.Tuple results
        && results.types().isEmpty()) {
      List<Ir> arguments = new ArrayList<>();
      for (Ir argument : call.arguments()) {
        arguments.addAll(argument.op == Op.OSLICELIT ? List.of(argument.kids) : List.of(argument));
      }
      return arguments;
    }
    return switch (statement.op) {
      case OAS, OASOP -> List.of(statement.target());
      case OAS2 -> List.of(statement.targets());
      default -> List.of();
    };
  }

  private static Ir baseOf(Ir operand) {
    return switch (operand.op) {
      case OSLICE, ODOT, ODOTPTR, OINDEX, OINDEXMAP, OADDR, OCONV, OCONVIFACE, OCONVNOP ->
          baseOf(operand.operand());
      default -> operand;
    };
  }
}
