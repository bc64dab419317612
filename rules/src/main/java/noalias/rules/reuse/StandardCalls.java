package noalias.rules.reuse;

import java.util.Set;
import java.util.regex.Pattern;
import noalias.resolve.FuncSymbol;
import noalias.site.facts.Facts;
import noalias.syntax.Expr;
import noalias.types.Basic;
import noalias.types.Components;
import noalias.types.Constant;
import noalias.types.Named;
import noalias.types.Type;
import noalias.types.TypeParam;

/**
 * What functions of the standard library do with their operands, where reading them cannot tell.
 */
final class StandardCalls {
  /** Their functions have no state, and hand a callback only elements. */
  private static final Set<String> STATELESS =
      Set.of(
          "bytes",
          "cmp",
          "encoding/hex",
          "maps",
          "math",
          "math/bits",
          "path",
          "slices",
          "sort",
          "strconv",
          "strings",
          "unicode",
          "unicode/utf16",
          "unicode/utf8");

  private static final Pattern READS =
      Pattern.compile(
          "sort\\.Slice(Stable|IsSorted)?|path/filepath\\.Join|slices\\.(Min|Max)(Func)?"
              + "|bytes\\.(Buffer\\.Write|To(Lower|Upper))|strings\\.Builder\\.Write"
              + "|os\\.(File\\.Write|WriteFile)|crypto/(md5|sha1|sha256|sha512)\\.Sum\\d*"
              + "|hash/crc32\\.(Checksum|ChecksumIEEE|Update)"
              + "|encoding/base(32|64)\\.Encoding\\.(Encode|EncodeToString)");
  private static final Pattern COPIES = Pattern.compile("(bytes|slices)\\.Clone");
  private static final Pattern CUTS = Pattern.compile("bytes\\.Trim\\w*");
  private static final Pattern EXTENDS =
      Pattern.compile(
          "(strconv|fmt|unicode/utf8|unicode/utf16|encoding/hex)\\.Append\\w*"
              + "|encoding/binary\\.(\\w+Endian\\.AppendUint\\d+|AppendU?[vV]arint)"
              + "|slices\\.(Compact|CompactFunc|Delete|DeleteFunc|Grow|Insert)");
  private static final Pattern PRINTS = Pattern.compile("fmt\\.([FS]?[pP]rint(f|ln)?)");
  private static final Pattern WRITES_TO =
      Pattern.compile(
          "fmt\\.Fprint(f|ln)?|io\\.WriteString|encoding/binary\\.Write"
              + "|encoding/json\\.(Compact|Indent|HTMLEscape)|encoding/xml\\.EscapeText"
              + "|(text|html)/template\\.Template\\.Execute(Template)?");

  private StandardCalls() {}

  /** Whether the call is done with that slice or map when it returns. */
  static boolean borrows(Facts facts, Expr.Call call, Expr operand) {
    if (is(READS, facts, call)) {
      return true;
    } else if (is(PRINTS, facts, call)) {
      return isUnnamed(facts.typeOf(operand)) && printsOnlyElements(facts, call);
    }
    // An interface's methods are the caller's own code: sort.Sort(byName(s)).
    return isStateless(facts, call)
        && facts.structureOf(call.function()) instanceof Type.Signature signature
        && signature.parameters().stream().noneMatch(StandardCalls::isInterfaceValue)
        && signature.results().stream().allMatch(type -> type.underlying() instanceof Basic);
  }

  /** Whether it returns a copy, which is nil if the operand is. */
  static boolean copies(Facts facts, Expr.Call call) {
    return is(COPIES, facts, call);
  }

  /** Whether it returns a part of its first argument. */
  static boolean cuts(Facts facts, Expr.Call call) {
    return is(CUTS, facts, call);
  }

  /** Whether it treats its first argument as {@code append} does. */
  static boolean extendsFirst(Facts facts, Expr.Call call) {
    return is(EXTENDS, facts, call);
  }

  /** Whether it only writes to the buffer that is its first argument. */
  static boolean writesToFirst(Facts facts, Expr.Call call) {
    return is(WRITES_TO, facts, call);
  }

  /** Whether it runs none of the program's code but for the function literals that it is given. */
  static boolean callsOnlyItsLiterals(Facts facts, Expr.Call call) {
    boolean printsPlainly = is(PRINTS, facts, call) || nameOf(facts, call).equals("fmt.Errorf");
    if (!isStateless(facts, call) && !printsPlainly) {
      return nameOf(facts, call).matches("errors\\.New|(strings\\.Builder|bytes\\.Buffer)\\.\\w+")
          && call.arguments().stream().allMatch(each -> isPlain(facts.typeOf(each)));
    }
    boolean sorts = nameOf(facts, call).matches("slices\\.Sort\\w*|sort\\.Slice\\w*");
    return call.arguments().stream()
        .allMatch(
            each ->
                each.unparen() instanceof Expr.FuncLit
                    || isPlain(facts.typeOf(each))
                    || (sorts && facts.structureOf(each) instanceof Type.Slice));
  }

  /** Whether a function literal that it is given is not called after it returns. */
  static boolean callsAtOnce(Facts facts, Expr.Call call) {
    return isStateless(facts, call)
        && (facts.typeOf(call).underlying() instanceof Basic
            || (facts.typeOf(call) instanceof Type.Tuple results
                && results.types().stream().allMatch(Basic.class::isInstance)));
  }

  static String nameOf(Facts facts, Expr.Call call) {
    FuncSymbol callee = facts.calleeOf(call);
    return callee != null && callee.file().owner().isStandard()
        ? callee.packagePath() + "." + callee.nameInPackage()
        : "";
  }

  private static boolean is(Pattern names, Facts facts, Expr.Call call) {
    return names.matcher(nameOf(facts, call)).matches();
  }

  private static boolean isStateless(Facts facts, Expr.Call call) {
    FuncSymbol callee = facts.calleeOf(call);
    return callee != null
        && callee.file().owner().isStandard()
        && callee.outline().receiverType() == null
        && STATELESS.contains(callee.packagePath());
  }

  /** The verbs %p and %#v show an address or nil. */
  private static boolean printsOnlyElements(Facts facts, Expr.Call call) {
    String name = nameOf(facts, call);
    int format = name.startsWith("fmt.F") ? 1 : 0;
    return !name.endsWith("f")
        || (format < call.arguments().size()
            && facts.constantOf(call.arguments().get(format)) instanceof Constant.Text text
            && !Pattern.compile("%[^a-zA-Z%]*[#p]").matcher(text.bytes()).find());
  }

  private static boolean isUnnamed(Type type) {
    return type instanceof Type.Slice || type instanceof Type.MapOf;
  }

  private static boolean isInterfaceValue(Type type) {
    return !(type instanceof TypeParam) && type.isInterface();
  }

  /** Data that has no methods to call. */
  private static boolean isPlain(Type type) {
    if (type instanceof Named named) {
      return named.declaration().methods().isEmpty() && named.underlying() instanceof Basic;
    }
    return type instanceof Basic
        || (isUnnamed(type) && Components.of(type).stream().allMatch(StandardCalls::isPlain));
  }
}
