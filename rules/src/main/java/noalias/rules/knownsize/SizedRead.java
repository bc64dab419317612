package noalias.rules.knownsize;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import noalias.finding.Finding;
import noalias.finding.HotLine;
import noalias.finding.Message;
import noalias.finding.Rule;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.fix.rewrite.Rewrite;
import noalias.profile.match.Hotspots;
import noalias.profile.match.LineAllocation;
import noalias.profile.match.Origin;
import noalias.profile.pprof.Sample;
import noalias.query.AppendedSlice;
import noalias.query.Callee;
import noalias.query.Comments;
import noalias.query.DeclarationIndex;
import noalias.query.Nodes;
import noalias.query.flow.Effect;
import noalias.query.flow.Flow;
import noalias.resolve.PackageScope;
import noalias.site.facts.Local;
import noalias.source.SourceText;
import noalias.syntax.Expr;
import noalias.syntax.Stmt;
import noalias.types.Named;
import noalias.types.Type;
import org.jspecify.annotations.Nullable;

/** Replaces {@code io.ReadAll} with a function that asks the reader for its size. */
final class SizedRead {
  /** Up to this size, ReadAll allocates one array. */
  private static final int ONE_ARRAY = 512;

  private static final Set<String> IN_MEMORY =
      Set.of("bytes.Buffer", "bytes.Reader", "strings.Reader");

  /** Copy hands all the bytes to one Write, whose array is as large as that of ReadAll. */
  private static final String FROM_MEMORY =
      """
      // NAME is io.ReadAll, with one allocation for a reader that knows its length.
      func NAME(r IO.Reader) ([]byte, error) {
      \tswitch r.(type) {
      \tcase *BYTES.Buffer, *BYTES.Reader, *STRINGS.Reader:
      \t\tif r.(interface{ Len() int }).Len() > BYTES.MinRead {
      \t\t\tvar all BYTES.Buffer
      \t\t\t_, err := IO.Copy(&all, r)
      \t\t\treturn all.Bytes(), err
      \t\t}
      \t}
      \treturn READALL(r)
      }""";

  /** The size is only a hint, and must fit an int on every platform. */
  private static final String FROM_FILE =
      """
      // NAME is io.ReadAll, with one allocation for a file that knows its size.
      func NAME(f *OS.File) ([]byte, error) {
      \tinfo, err := f.Stat()
      \tif err != nil || !info.Mode().IsRegular() || info.Size() <= BYTES.MinRead || info.Size() > 1<<30 {
      \t\treturn READALL(f)
      \t}
      \tvar all BYTES.Buffer
      \tall.Grow(int(info.Size()) + BYTES.MinRead)
      \t_, err = all.ReadFrom(f)
      \treturn all.Bytes(), err
      }""";

  private static final Pattern PLACEHOLDER = Pattern.compile("NAME|READALL|IO|OS|BYTES|STRINGS");

  private final Hotspots hotspots;

  /** Two fixes in one package must not declare the same function. */
  private final Set<List<String>> declared = new HashSet<>();

  SizedRead(Hotspots hotspots) {
    this.hotspots = hotspots;
  }

  @Nullable Finding check(Rule rule, LineAllocation line, long least) {
    DeclarationIndex code = line.declaration().code();
    if (!(line.node() instanceof Expr.Call call)
        || !Set.of("io.ReadAll", "io/ioutil.ReadAll").contains(nameOf(code, call))
        || call.arguments().size() != 1
        || line.samples().stream().allMatch(sample -> sample.size() <= ONE_ARRAY)) {
      return null;
    }
    Expr reader = call.arguments().get(0);
    boolean isFile = isUnreadFile(code, reader) && hidesCapacity(code, call);
    if (!isFile && (asksAlready(code) || !mayBeInMemory(line, reader))) {
      return null;
    }
    HotLine hot = new HotLine(line.declaration(), call.function(), line.samples(), hotspots, least);
    String action =
        isFile
            ? "size the buffer by the file's `Stat` before reading it all"
            : "size the buffer by `Len` when "
                + Message.code(code.quote(reader))
                + " is a `bytes` or `strings` reader";
    Fix fix = hot.justifiesLongFix() ? fix(hot, call, isFile ? FROM_FILE : FROM_MEMORY) : null;
    String reason = "`io.ReadAll` has to guess, and allocates " + hot.cost();
    return fix == null ? null : hot.finding(rule, new Message(action, reason), fix);
  }

  /** A profile does not show the type of a reader that comes from outside the checked code. */
  private boolean mayBeInMemory(LineAllocation line, Expr reader) {
    for (Sample sample : line.samples()) {
      Origin origin = Origin.of(hotspots.lines(), sample, line.declaration(), reader);
      DeclarationIndex code = origin.declaration().code();
      Expr value = Objects.requireNonNullElse(code.definition(origin.value()), origin.value());
      Local local = code.local(value);
      Type type = code.facts().typeOf(value);
      if (isInMemory(type) || (local != null && local.isParameter() && isPlainReader(type))) {
        return true;
      }
    }
    return false;
  }

  private static boolean asksAlready(DeclarationIndex code) {
    return Nodes.all(Stmt.TypeSwitch.class, code.root()).stream()
        .flatMap(choice -> choice.cases().stream())
        .flatMap(clause -> clause.values().stream())
        .anyMatch(type -> isInMemory(code.facts().typeOf(type)));
  }

  private static boolean isInMemory(Type type) {
    return type instanceof Type.Pointer pointer && IN_MEMORY.contains(nameOf(pointer.element()));
  }

  private static boolean isPlainReader(Type type) {
    return Set.of("io.Reader", "io.ReadSeeker").contains(nameOf(type));
  }

  /** One that was opened here, and is otherwise only closed: all of its size is still to come. */
  private static boolean isUnreadFile(DeclarationIndex code, Expr reader) {
    Local file = code.local(reader);
    return file != null
        && code.parent(file.declaration()) instanceof Stmt.Assign opening
        && opening.values().get(0) instanceof Expr.Call open
        && nameOf(code, open).equals("os.Open")
        && AppendedSlice.outermostLoop(code, reader, opening.start()) == null
        && file.occurrences().stream()
            .allMatch(
                use ->
                    Nodes.same(use.name(), reader)
                        || (use.user() instanceof Expr.Selector method
                            && method.member().name().equals("Close")));
  }

  private static boolean hidesCapacity(DeclarationIndex code, Expr.Call call) {
    return code.user(call) instanceof Stmt.Assign assign
        && Flow.ofHolder(code, assign.targets().get(0))
                .first(Effect.CAPACITY, Effect.APPEND, Effect.LOST)
            == null;
  }

  private @Nullable Fix fix(HotLine hot, Expr.Call call, String template) {
    DeclarationIndex code = hot.declaration().code();
    Rewrite rewrite = new Rewrite(code);
    String name = freeName(code, call);
    SourceText text = code.text();
    String lineEnd = Comments.lineEndAt(text, code.root().start());
    String helper =
        PLACEHOLDER
            .matcher(template.replace("\n", lineEnd))
            .replaceAll(
                word ->
                    switch (word.group()) {
                      case "NAME" -> name;
                      case "READALL" -> Matcher.quoteReplacement(code.source(call.function()));
                      default ->
                          rewrite
                              .words()
                              .standardPackage(word.group().toLowerCase(Locale.ROOT), call);
                    });
    rewrite.replace(call.function(), name);
    Fix fix = hot.fix(rewrite, "read with one allocation");
    int end = rewrite.comments().endWithComment(code.root());
    if (fix == null
        || end != text.lineEnd(text.line(end))
        || Nodes.last(fix.edits()).end() >= end) {
      return null;
    }
    List<Edit> edits = new ArrayList<>(fix.edits());
    edits.add(new Edit(end, end, lineEnd + lineEnd + helper));
    return new Fix(fix.title(), fix.risk(), edits);
  }

  private String freeName(DeclarationIndex code, Expr.Call call) {
    PackageScope owner = code.facts().file().owner();
    for (int i = 1; ; i++) {
      String name = "readAllSized" + (i == 1 ? "" : i);
      if (code.facts().isFree(name, call.start())
          && !owner.declaresInOtherBuilds(name)
          && declared.add(List.of(owner.path(), name))) {
        return name;
      }
    }
  }

  private static String nameOf(DeclarationIndex code, Expr.Call call) {
    Callee callee = Callee.of(code.facts(), call);
    return callee == null ? "" : callee.qualifiedName();
  }

  private static String nameOf(Type type) {
    return type instanceof Named named
        ? named.declaration().packagePath() + "." + named.declaration().name()
        : "";
  }
}
