package noalias.resolve;

import noalias.syntax.Expr;

/** The predeclared functions, those of package unsafe, and {@code nil}. */
public enum Builtin implements Symbol {
  APPEND("append"),
  CAP("cap"),
  CLEAR("clear"),
  CLOSE("close"),
  COMPLEX("complex"),
  COPY("copy"),
  DELETE("delete"),
  IMAG("imag"),
  LEN("len"),
  MAKE("make"),
  MAX("max"),
  MIN("min"),
  NEW("new"),
  PANIC("panic"),
  PRINT("print"),
  PRINTLN("println"),
  REAL("real"),
  RECOVER("recover"),
  NIL("nil"),
  ADD("unsafe.Add"),
  ALIGNOF("unsafe.Alignof"),
  OFFSETOF("unsafe.Offsetof"),
  SIZEOF("unsafe.Sizeof"),
  SLICE("unsafe.Slice"),
  SLICE_DATA("unsafe.SliceData"),
  STRING("unsafe.String"),
  STRING_DATA("unsafe.StringData");

  private final String spelling;

  Builtin(String spelling) {
    this.spelling = spelling;
  }

  public String spelling() {
    return spelling;
  }

  /** Whether the call has arguments and spells this name, which a declaration may yet hide. */
  public boolean mayBeCalledBy(Expr.Call call) {
    return call.function().unparen() instanceof Expr.Name function
        && function.name().equals(spelling())
        && !call.arguments().isEmpty();
  }
}
