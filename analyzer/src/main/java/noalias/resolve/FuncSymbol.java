package noalias.resolve;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Field;
import noalias.syntax.Operator;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import noalias.types.Lazy;
import noalias.types.Member;
import noalias.types.Method;
import noalias.types.Named;
import noalias.types.Type;
import noalias.types.TypeParam;
import noalias.types.Unresolved;
import org.jspecify.annotations.Nullable;

/** A declared function or method. */
public final class FuncSymbol implements Symbol, Method {
  /**
   * @param scope sees the type parameters
   * @param typeParameters the receiver's and then its own
   * @param own the number of its own
   */
  private record Header(
      LexicalScope scope,
      List<TypeParam> typeParameters,
      int own,
      boolean pointer,
      Lazy<Type> signature) {}

  private final FileScope file;
  private final TopLevel outline;
  private volatile @Nullable Header header;

  FuncSymbol(FileScope file, TopLevel outline) {
    this.file = file;
    this.outline = outline;
  }

  public String name() {
    return outline.names().get(0);
  }

  /**
   * For an exported function of a private copy of its package, the one that other packages see.
   * Otherwise null.
   */
  public @Nullable FuncSymbol original() {
    PackageScope owner = file.owner();
    return owner.program().holds(owner) || !Member.isExported(name())
        ? null
        : owner.program().scopeOf(owner.goPackage()).index().functionNamedLike(outline);
  }

  /** {@code F} or {@code T.M}. */
  public String nameInPackage() {
    return outline.receiverType() == null ? name() : outline.receiverType() + "." + name();
  }

  /** The name as code in {@code from} would know it. */
  public String nameFrom(PackageScope from) {
    return from.path().equals(packagePath())
        ? nameInPackage()
        : file.owner().name() + "." + nameInPackage();
  }

  @Override
  public String packagePath() {
    return file.owner().path();
  }

  public boolean isSlicesGrow() {
    return packagePath().equals("slices") && nameInPackage().equals("Grow");
  }

  /** Whether another platform, or other tags, would build another function of this name. */
  public boolean variesByBuild() {
    return file.variesByBuild(outline.receiverType(), name());
  }

  public FileScope file() {
    return file;
  }

  public TopLevel outline() {
    return outline;
  }

  /** Throws {@link SyntaxException} if it does not parse. */
  public Decl.Func declaration() {
    return (Decl.Func) outline.parse();
  }

  public boolean hasDirective(String directive) {
    for (String line : outline.directives()) {
      if (line.equals(directive) || line.startsWith(directive + " ")) {
        return true;
      }
    }
    return false;
  }

  /** The scope around its parameters. */
  public LexicalScope scope() {
    return header().scope();
  }

  /** The receiver's type parameters and then its own. */
  public List<TypeParam> typeParameters() {
    return header().typeParameters();
  }

  public List<TypeParam> ownTypeParameters() {
    List<TypeParam> all = typeParameters();
    return all.subList(all.size() - header().own(), all.size());
  }

  @Override
  public boolean hasPointerReceiver() {
    return header().pointer();
  }

  /** Null for a function. */
  public @Nullable Type receiver() {
    Field receiver = declaration().receiver();
    return receiver == null ? null : Types.resolve(receiver.type(), scope());
  }

  @Override
  public Type signature() {
    return header().signature().get();
  }

  private Header header() {
    Header known = header;
    return known != null ? known : publish(read());
  }

  private synchronized Header publish(Header read) {
    Header known = header != null ? header : read;
    header = known;
    return known;
  }

  private Header read() {
    Decl.Func declaration;
    try {
      declaration = declaration();
    } catch (SyntaxException broken) {
      return new Header(file, List.of(), 0, false, Lazy.of(new Unresolved(name(), false)));
    }
    Field receiver = declaration.receiver();
    Expr base = receiver == null ? null : receiver.type().unparen();
    boolean pointer = false;
    if (base instanceof Expr.Unary star && star.operator() == Operator.MUL) {
      pointer = true;
      base = star.operand().unparen();
    } else if (base instanceof Expr.Name) {
      pointer = Types.resolve(base, file) instanceof Type.Pointer;
    }
    if (!(base instanceof Expr.Index) && declaration.typeParameters().isEmpty()) {
      Lazy<Type> signature = Lazy.type(() -> Types.signature(declaration.type(), file));
      return new Header(file, List.of(), 0, pointer, signature);
    }
    NestedScope scope = new NestedScope(file);
    List<TypeParam> all = new ArrayList<>();
    if (base instanceof Expr.Index generic
        && Types.resolve(generic.operand(), file) instanceof Named named) {
      // The receiver's names stand for the type's own parameters, which spares a substitution.
      all.addAll(named.declaration().typeParameters());
      for (int i = 0; i < all.size() && i < generic.indices().size(); i++) {
        if (generic.indices().get(i) instanceof Expr.Name name) {
          scope.declare(name, new Symbol.TypeName(all.get(i)));
        }
      }
    }
    List<TypeParam> own = Declarations.typeParameters(declaration.typeParameters(), scope);
    all.addAll(own);
    Lazy<Type> signature = Lazy.type(() -> Types.signature(declaration.type(), scope));
    return new Header(scope, all, own.size(), pointer, signature);
  }
}
