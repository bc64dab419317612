package noalias.ir;

import noalias.types.Constant;

/** Prints a function's IR as an outline, one node on a line, to read beside the compiler's -W. */
public final class IrPrinter {
  private final StringBuilder out = new StringBuilder();

  private IrPrinter() {}

  public static String print(Func func) {
    IrPrinter printer = new IrPrinter();
    printer.add(func.body, 0, "");
    return printer.out.toString();
  }

  private void add(Ir node, int depth, String role) {
    boolean flat = node.op == Op.LIST && !(node instanceof Doubt) && depth == 0;
    if (!flat) {
      out.append((". ".repeat(depth) + role + node.op + " " + detail(node)).stripTrailing());
      out.append('\n');
    }
    int inner = flat ? depth : depth + 1;
    for (Ir statement : node.init) {
      add(statement, inner, "init ");
    }
    for (Ir kid : node instanceof Closure closure ? closure.func.body.kids : node.kids) {
      add(kid, inner, "");
    }
  }

  private static String detail(Ir node) {
    if (node instanceof Name name) {
      return (name.variable.name.isEmpty() ? "~" : name.variable.name)
          + " "
          + name.variable.storage;
    } else if (node instanceof Global global) {
      return global.symbol == null ? "_" : global.symbol.name();
    } else if (node instanceof FuncRef function) {
      return function.symbol.nameInPackage();
    } else if (node instanceof Literal literal && literal.value instanceof Constant.Int number) {
      return number.value().toString();
    } else if (node instanceof Dot dot) {
      return dot.step.field().name();
    } else if (node instanceof AbstractMethod method) {
      return method.name;
    } else if (node instanceof Jump jump) {
      return jump.label;
    } else if (node instanceof Closure closure) {
      return closure.func.kind.name();
    } else if (node instanceof Call call && call.inlined != null) {
      return call.inlined.callee();
    }
    return node instanceof Doubt doubt ? doubt.kind + " " + doubt.what : "";
  }
}
