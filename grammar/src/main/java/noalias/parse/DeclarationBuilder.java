package noalias.parse;

import static noalias.parse.GoGrammar.*;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import org.jspecify.annotations.Nullable;

/** Builds declarations. */
final class DeclarationBuilder extends Builder {
  private final Builders builders;

  DeclarationBuilder(Derivation in, Builders builders) {
    super(in);
    this.builders = builders;
  }

  /** A function from the tokens before its body. */
  Decl.Func function(int end, Decl.@Nullable Body body) {
    in.enter();
    int start = in.start();
    in.take();
    TypeBuilder types = builders.types();
    Field receiver = in.atRule() ? types.receiver() : null;
    Expr.Name name = name();
    List<Field> typeParameters = types.typeParameters();
    Expr.FuncType type = types.signature(in.start());
    return new Decl.Func(start, end, receiver, name, typeParameters, type, body);
  }

  Decl.Group group() {
    int limit = in.enter();
    int start = in.start();
    Decl.Kind kind = Outliner.declarationKind(in.tokens.kinds[in.take()]);
    List<Decl.Spec> specs = new ArrayList<>();
    while (in.within(limit)) {
      if (in.atRule()) {
        specs.add(kind == Decl.Kind.TYPE ? typeSpec() : valueSpec());
      } else {
        in.take(); // A parenthesis or a semicolon.
      }
    }
    return new Decl.Group(start, in.end(), kind, freeze(specs));
  }

  private Decl.Spec valueSpec() {
    in.enter();
    int start = in.start();
    List<Expr.Name> names = names();
    Expr type = in.rule() == RULE_type ? builders.types().type() : null;
    List<Expr> values = in.accept(ASSIGN) ? builders.expressions().expressions() : List.of();
    return new Decl.ValueSpec(start, in.end(), names, type, values);
  }

  private Decl.Spec typeSpec() {
    in.enter();
    Expr.Name name = name();
    List<Field> typeParameters = builders.types().typeParameters();
    boolean alias = in.accept(ASSIGN);
    Expr type = builders.types().type();
    return new Decl.TypeSpec(name.start(), in.end(), name, typeParameters, alias, type);
  }
}
