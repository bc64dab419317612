package noalias.site.facts;

import java.math.BigInteger;
import java.util.List;
import noalias.ir.Ir;
import noalias.ir.Variable;
import noalias.lower.Lower;
import noalias.resolve.Builtin;
import noalias.resolve.FileScope;
import noalias.resolve.FuncSymbol;
import noalias.resolve.LexicalScope;
import noalias.resolve.Symbol;
import noalias.resolve.Typed;
import noalias.source.Needle;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.types.Constant;
import noalias.types.MemberLookup;
import noalias.types.Sizes;
import noalias.types.Type;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/**
 * What the names and expressions of one top-level declaration mean. Dead code is included, since
 * another platform may compile it. One thread at a time may ask.
 */
public final class Facts {
  private static final Typed NOTHING = new Typed(Unresolved.INVALID, null);

  private final Decl declaration;
  private final LexicalScope outer;
  private final TypeInfo heard;
  private Lower.@Nullable Lowered lowered;
  private @Nullable RoleWalk walk;

  private Facts(Decl declaration, LexicalScope outer) {
    this.declaration = declaration;
    this.outer = outer;
    this.heard = new TypeInfo(declaration);
  }

  /** Throws {@link SyntaxException} if the function does not parse. */
  public static Facts of(FuncSymbol function) {
    return of(function, function.declaration().pinned());
  }

  public static Facts of(FuncSymbol function, Decl.Func pinned) {
    Facts facts = new Facts(pinned, function.scope());
    facts.lowered = Lower.function(function, pinned, facts.heard);
    return facts;
  }

  public static Facts of(Decl.Group variables, FileScope file) {
    Facts facts = new Facts(variables, file);
    for (Decl.Spec spec : variables.specs()) {
      Lower.initializer((Decl.ValueSpec) spec, file, facts.heard);
    }
    return facts;
  }

  public Decl declaration() {
    return declaration;
  }

  /** A function's IR, which passes may change without changing the facts. Null for variables. */
  public Lower.@Nullable Lowered lowered() {
    return lowered;
  }

  /** Lets go of the IR, which is a third of its memory. */
  public Facts withoutIr() {
    if (lowered != null) {
      lowered.func().withClosures().forEach(func -> func.body = Ir.list(func.at, List.of()));
      lowered = null;
    }
    for (Symbol symbol : heard.declaredBy.keySet()) {
      if (symbol instanceof Variable variable) {
        variable.initialValue = null;
        variable.sources.clear();
      }
    }
    return this;
  }

  public FileScope file() {
    return outer.file();
  }

  /** The type of a value, or the one that the expression denotes. Untyped values keep that. */
  public Type typeOf(Expr expression) {
    return typed(expression).type();
  }

  /** The type whose operations apply to a value. */
  public Type structureOf(Expr expression) {
    return typeOf(expression).defaulted().structure();
  }

  /** Whether the expression denotes a type, so that calling it is a conversion. */
  public boolean isType(Expr expression) {
    return heard.types.get(expression) != null;
  }

  public @Nullable Constant constantOf(Expr expression) {
    return typed(expression).value();
  }

  public @Nullable BigInteger integerOf(Expr expression) {
    Constant value = constantOf(expression);
    return value == null ? null : value.integer();
  }

  /** The size in bytes on this platform, or -1 if it is unresolved or hangs on a type parameter. */
  public long sizeOf(Type type) {
    Sizes.Layout layout = file().owner().program().sizes().of(type);
    return layout == null ? -1 : layout.size();
  }

  /** What a name or a qualified name denotes. Null for fields, methods and labels. */
  public @Nullable Symbol symbolOf(Expr expression) {
    Expr bare = expression.unparen();
    return bare instanceof Expr.Selector selector
        ? heard.symbols.get(selector.member())
        : bare instanceof Expr.Name name ? heard.symbols.get(name) : null;
  }

  /** Where this declaration declares the symbol, if it does. */
  public Expr.@Nullable Name declarationOf(@Nullable Symbol symbol) {
    return heard.declaredBy.get(symbol);
  }

  /** Whether the expression is a call of this builtin. */
  public boolean calls(Expr expression, Builtin builtin) {
    return expression.unparen() instanceof Expr.Call call && symbolOf(call.function()) == builtin;
  }

  public boolean isNil(Expr expression) {
    return symbolOf(expression) == Builtin.NIL;
  }

  /** The field or method that a selector denotes. Null for a qualified name. */
  public @Nullable MemberLookup memberOf(Expr.Selector selector) {
    return symbolOf(selector) != null
        ? null
        : MemberLookup.find(
            typeOf(selector.operand()), selector.member().name(), file().owner().path());
  }

  /** The declared function or method that is called. Null for a value or an interface's method. */
  public @Nullable FuncSymbol calleeOf(Expr.Call call) {
    Expr function = call.function().unparen();
    if (function instanceof Expr.Index instance
        && symbolOf(instance.operand()) instanceof FuncSymbol generic) {
      return generic;
    } else if (symbolOf(function) instanceof FuncSymbol declared) {
      return declared;
    }
    MemberLookup member = function instanceof Expr.Selector selector ? memberOf(selector) : null;
    return member != null && member.method() instanceof FuncSymbol method ? method : null;
  }

  /** The variable of this declaration that the expression names. */
  public @Nullable Local localOf(Expr expression) {
    return walk().locals.get(symbolOf(expression));
  }

  /** What is done with a name, selector, index, indirection or call. */
  public Role roleOf(Expr expression) {
    return walk().roles.getOrDefault(expression.unparen(), Role.COPIED);
  }

  /** What a name would mean in a new statement at the offset. */
  public Symbol meaningAt(String name, int offset) {
    Symbol symbol = walk().names.at(name, offset);
    return symbol != null ? symbol : outer.lookup(name);
  }

  /** Whether a new import of this name would be seen at the offset, and clash with nothing. */
  public boolean isFree(String name, int offset) {
    // A lookup reads every import, which only a file that may use the name as a package needs.
    if (new Needle(name + ".").occursIn(file().text())) {
      return meaningAt(name, offset) instanceof Symbol.Missing;
    }
    return walk().names.at(name, offset) == null && !file().owner().declares(name);
  }

  private RoleWalk walk() {
    if (walk == null) {
      walk = new RoleWalk(this);
    }
    return walk;
  }

  private Typed typed(Expr expression) {
    Typed value = heard.values.get(expression);
    return value != null ? value : heard.types.getOrDefault(expression, NOTHING);
  }
}
