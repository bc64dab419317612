package noalias.parse;

import java.util.List;
import noalias.source.SourceText;
import noalias.syntax.Decl;
import noalias.syntax.Stmt;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** A top-level declaration, kept as offsets until someone needs its tree. */
final class LazyDeclaration extends LazyTree<Decl> implements TopLevel {
  private final SourceText text;
  private final Decl.Kind kind;
  private final int start;
  private final int bodyStart;
  private final int end;
  private final List<String> names;
  private final @Nullable String receiverType;
  private final int words;
  private final List<String> directives;
  private volatile boolean parsed;
  private volatile boolean readWhole;

  LazyDeclaration(
      SourceText text,
      Decl.Kind kind,
      int start,
      int bodyStart,
      int end,
      List<String> names,
      @Nullable String receiverType,
      int words,
      List<String> directives) {
    this.text = text;
    this.kind = kind;
    this.start = start;
    this.bodyStart = bodyStart;
    this.end = end;
    this.names = names;
    this.receiverType = receiverType;
    this.words = words;
    this.directives = directives;
  }

  @Override
  Decl build() {
    parsed = true;
    if (kind == Decl.Kind.FUNC) {
      Builders builders =
          new Builders(text, start, bodyStart, GoGrammar.RULE_function, Scanner.Mode.EVERYTHING);
      LazyBody body = bodyStart < end ? new LazyBody(this) : null;
      return builders.finish(builders.declarations().function(end, body));
    }
    readWhole = true;
    Scanner.Mode mode =
        kind == Decl.Kind.VAR ? Scanner.Mode.WITHOUT_TABLES : Scanner.Mode.EVERYTHING;
    Builders builders = new Builders(text, start, end, GoGrammar.RULE_declaration, mode);
    return builders.finish(builders.declarations().group());
  }

  void noteReadWhole() {
    readWhole = true;
  }

  Stmt.Block buildBody() {
    Builders builders =
        new Builders(text, bodyStart, end, GoGrammar.RULE_block, Scanner.Mode.EVERYTHING);
    return builders.finish(builders.statements().block());
  }

  @Override
  public Depth depthRead() {
    return readWhole ? Depth.WHOLE : parsed ? Depth.SIGNATURE : Depth.OUTLINE;
  }

  @Override
  public int bodyStart() {
    return bodyStart;
  }

  @Override
  public Decl parse() {
    return get();
  }

  @Override
  public int start() {
    return start;
  }

  @Override
  public int end() {
    return end;
  }

  @Override
  public Decl.Kind kind() {
    return kind;
  }

  @Override
  public List<String> names() {
    return names;
  }

  @Override
  public @Nullable String receiverType() {
    return receiverType;
  }

  @Override
  public boolean has(Word word) {
    return (words & Landmarks.bit(word)) != 0;
  }

  @Override
  public boolean mayDeclareAlias() {
    return (words & Landmarks.ALIAS) != 0;
  }

  @Override
  public List<String> directives() {
    return directives;
  }
}
