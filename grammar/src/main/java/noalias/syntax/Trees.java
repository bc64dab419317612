package noalias.syntax;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks syntax trees in source order. Lazy parts are parsed as they are reached. */
public final class Trees {
  private Trees() {}

  /** Visits a node and then, unless the visitor says false, everything below it. */
  public static void walk(Node root, Predicate<Node> visitor) {
    new Consumer<Node>() {
      @Override
      public void accept(Node node) {
        if (visitor.test(node)) {
          forEachChild(node, this);
        }
      }
    }.accept(root);
  }

  /** The only child of a {@link TopLevel} is its declaration. */
  public static void forEachChild(Node node, Consumer<Node> action) {
    if (node instanceof Expr.Name || node instanceof Expr.Literal) {
      return;
    }
    if (node instanceof Expr expr) {
      expression(expr, action);
    } else if (node instanceof Stmt stmt) {
      statement(stmt, action);
    } else {
      other(node, action);
    }
  }

  private static void expression(Expr node, Consumer<Node> action) {
    if (node instanceof Expr.Selector selector) {
      action.accept(selector.operand());
      action.accept(selector.member());
    } else if (node instanceof Expr.Call call) {
      action.accept(call.function());
      each(call.arguments(), action);
    } else if (node instanceof Expr.Binary binary) {
      action.accept(binary.left());
      action.accept(binary.right());
    } else if (node instanceof Expr.Unary unary) {
      action.accept(unary.operand());
    } else if (node instanceof Expr.Index index) {
      action.accept(index.operand());
      each(index.indices(), action);
    } else if (node instanceof Expr.KeyValue pair) {
      action.accept(pair.key());
      action.accept(pair.value());
    } else if (node instanceof Expr.Composite composite) {
      optional(composite.type(), action);
      each(composite.elements(), action);
    } else if (node instanceof Expr.Paren paren) {
      action.accept(paren.inner());
    } else if (node instanceof Expr.Slice slice) {
      action.accept(slice.operand());
      optional(slice.low(), action);
      optional(slice.high(), action);
      optional(slice.max(), action);
    } else if (node instanceof Expr.TypeAssertion assertion) {
      action.accept(assertion.operand());
      action.accept(assertion.type());
    } else if (node instanceof Expr.FuncLit function) {
      action.accept(function.type());
      action.accept(function.body());
    } else {
      type(node, action);
    }
  }

  private static void type(Expr node, Consumer<Node> action) {
    if (node instanceof Expr.SliceType slice) {
      action.accept(slice.element());
    } else if (node instanceof Expr.FuncType function) {
      each(function.parameters(), action);
      each(function.results(), action);
    } else if (node instanceof Expr.ArrayType array) {
      optional(array.length(), action);
      action.accept(array.element());
    } else if (node instanceof Expr.StructType struct) {
      each(struct.fields(), action);
    } else if (node instanceof Expr.InterfaceType type) {
      each(type.elements(), action);
    } else if (node instanceof Expr.MapType map) {
      action.accept(map.key());
      action.accept(map.value());
    } else if (node instanceof Expr.ChanType channel) {
      action.accept(channel.element());
    }
  }

  private static void statement(Stmt node, Consumer<Node> action) {
    if (node instanceof Stmt.Assign assign) {
      each(assign.targets(), action);
      each(assign.values(), action);
    } else if (node instanceof Stmt.Block block) {
      each(block.statements(), action);
    } else if (node instanceof Stmt.Expression statement) {
      action.accept(statement.expression());
    } else if (node instanceof Stmt.If branch) {
      optional(branch.init(), action);
      action.accept(branch.condition());
      action.accept(branch.then());
      optional(branch.otherwise(), action);
    } else if (node instanceof Stmt.Return exit) {
      each(exit.results(), action);
    } else if (node instanceof Stmt.Update update) {
      action.accept(update.target());
      optional(update.value(), action);
    } else if (node instanceof Stmt.Declaration declaration) {
      action.accept(declaration.group());
    } else if (node instanceof Stmt.Range loop) {
      each(loop.targets(), action);
      action.accept(loop.operand());
      action.accept(loop.body());
    } else if (node instanceof Stmt.For loop) {
      optional(loop.init(), action);
      optional(loop.condition(), action);
      optional(loop.post(), action);
      action.accept(loop.body());
    } else if (node instanceof Stmt.Branch branch) {
      optional(branch.label(), action);
    } else if (node instanceof Stmt.Switch choice) {
      optional(choice.init(), action);
      optional(choice.tag(), action);
      each(choice.cases(), action);
    } else if (node instanceof Stmt.TypeSwitch choice) {
      optional(choice.init(), action);
      optional(choice.binding(), action);
      action.accept(choice.operand());
      each(choice.cases(), action);
    } else if (node instanceof Stmt.Select select) {
      each(select.cases(), action);
    } else if (node instanceof Stmt.Defer defer) {
      action.accept(defer.call());
    } else if (node instanceof Stmt.Go go) {
      action.accept(go.call());
    } else if (node instanceof Stmt.Send send) {
      action.accept(send.channel());
      action.accept(send.value());
    } else if (node instanceof Stmt.Labeled labeled) {
      action.accept(labeled.label());
      optional(labeled.statement(), action);
    }
  }

  private static void other(Node node, Consumer<Node> action) {
    if (node instanceof Field field) {
      each(field.names(), action);
      action.accept(field.type());
      optional(field.tag(), action);
    } else if (node instanceof Stmt.Case clause) {
      each(clause.values(), action);
      each(clause.body(), action);
    } else if (node instanceof Stmt.CommCase clause) {
      optional(clause.communication(), action);
      each(clause.body(), action);
    } else if (node instanceof Decl.Group group) {
      each(group.specs(), action);
    } else if (node instanceof Decl.ValueSpec spec) {
      each(spec.names(), action);
      optional(spec.type(), action);
      each(spec.values(), action);
    } else if (node instanceof Decl.TypeSpec spec) {
      action.accept(spec.name());
      each(spec.typeParameters(), action);
      action.accept(spec.type());
    } else if (node instanceof Decl.Func function) {
      optional(function.receiver(), action);
      action.accept(function.name());
      each(function.typeParameters(), action);
      action.accept(function.type());
      optional(function.body(), action);
    } else if (node instanceof TopLevel declaration) {
      action.accept(declaration.parse());
    }
  }

  private static void each(List<? extends Node> nodes, Consumer<Node> action) {
    for (int i = 0, size = nodes.size(); i < size; i++) {
      action.accept(nodes.get(i));
    }
  }

  private static void optional(@Nullable Node node, Consumer<Node> action) {
    if (node != null) {
      action.accept(node);
    }
  }
}
