package noalias.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static noalias.parse.GoGrammar.*;

import java.util.ArrayList;
import java.util.List;
import noalias.syntax.Decl;
import noalias.syntax.Expr;
import noalias.syntax.Import;
import noalias.syntax.Literals;
import noalias.syntax.SourceFile;
import noalias.syntax.SyntaxException;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/** Finds a file's imports and declarations from its semicolons and brackets, without the parser. */
final class Outliner {
  private static final long DECLARATIONS = 1L << FUNC | 1L << VAR | 1L << CONST | 1L << TYPE;

  private final Tokens tokens;
  private final byte[] kinds;
  private final List<Import> imports = new ArrayList<>();
  private final List<TopLevel> declarations = new ArrayList<>();
  private @Nullable SyntaxException error;
  private int nextComment;

  private Outliner(Tokens tokens, @Nullable SyntaxException error) {
    this.tokens = tokens;
    this.kinds = tokens.kinds;
    this.error = error;
  }

  /** The parser's error, if it ran and found one, says more than any that is found here. */
  static SourceFile outline(Tokens tokens, @Nullable SyntaxException parserError) {
    return new Outliner(tokens, parserError).file();
  }

  static Decl.Kind declarationKind(int keyword) {
    return switch (keyword) {
      case FUNC -> Decl.Kind.FUNC;
      case VAR -> Decl.Kind.VAR;
      case CONST -> Decl.Kind.CONST;
      default -> Decl.Kind.TYPE;
    };
  }

  private SourceFile file() {
    boolean hasClause = kinds[0] == PACKAGE && kinds[1] == IDENTIFIER;
    if (!hasClause) {
      fail(0, ", expected the package clause");
    }
    int resume = items(0);
    // A file past the limit is refused, not read in parts.
    int attempts = tokens.count < GoParser.MAX_TOKENS ? Recovery.MOST_ATTEMPTS : 0;
    for (int i = 0; i < attempts && resume < tokens.text.bytes().length; i++) {
      Tokens more =
          Scanner.scan(tokens.text, resume, tokens.text.bytes().length, Scanner.Mode.OUTLINE);
      Outliner rest = new Outliner(more, error);
      resume = rest.items(resume);
      imports.addAll(rest.imports);
      declarations.addAll(rest.declarations);
    }
    return new SourceFile(
        tokens.text,
        hasClause ? tokens.name(1) : "",
        List.copyOf(imports),
        List.copyOf(declarations),
        error == null ? null : Errors.explain(tokens.text, error));
  }

  /** Returns where the tokens have stopped making sense and a new scan may go on. */
  private int items(int from) {
    int previousEnd = from;
    for (int first = 0; first < tokens.count; ) {
      int limit = itemLimit(first, tokens.count);
      if (kinds[limit] != SEMICOLON) {
        fail(tokens.error == null ? tokens.count : tokens.count - 1, "");
        int end = Recovery.endOfDeclaration(tokens.text.bytes(), tokens.starts[first]);
        if (kinds[first] == FUNC) {
          addUnfinished(first, previousEnd, end);
        }
        return end;
      }
      if (kinds[first] == IMPORT) {
        specs(first, limit, null);
      } else if (Tokens.in(DECLARATIONS, kinds[first])) {
        declarations.add(declaration(first, limit, previousEnd));
      } else if (first > 0) {
        fail(first, Expectations.OUTSIDE_FUNCTION);
      }
      previousEnd = tokens.starts[limit];
      first = limit + 1;
    }
    return tokens.text.bytes().length;
  }

  /** The index of the semicolon that ends an item, or {@code limit}. */
  private int itemLimit(int first, int limit) {
    int at = first;
    while (at < limit && kinds[at] != SEMICOLON) {
      at = tokens.after(at);
    }
    return Math.min(at, limit);
  }

  private TopLevel declaration(int first, int limit, int previousEnd) {
    int start = tokens.starts[first];
    int end = tokens.ends[limit - 1];
    int bodyStart = end;
    String receiverType = null;
    List<String> names;
    if (kinds[first] == FUNC) {
      names = List.of(functionName(first));
      receiverType = receiverType(first);
      if (kinds[limit - 1] == RBRACE) {
        int open = tokens.partners[limit - 1];
        boolean isResultType = kinds[open - 1] == STRUCT || kinds[open - 1] == INTERFACE;
        bodyStart = isResultType ? end : tokens.starts[open];
      }
    } else {
      names = new ArrayList<>();
      specs(first, limit, names);
      names = Builder.freeze(names);
    }
    return new LazyDeclaration(
        tokens.text,
        declarationKind(kinds[first]),
        start,
        bodyStart,
        end,
        names,
        receiverType,
        tokens.landmarks.takeUntil(end) | (declaresAlias(first, limit) ? Landmarks.ALIAS : 0),
        directives(previousEnd, start));
  }

  private boolean declaresAlias(int keyword, int limit) {
    for (int at = keyword; kinds[keyword] == TYPE && at < limit; at++) {
      if (kinds[at] == ASSIGN) {
        return true;
      }
    }
    return false;
  }

  /** A function whose body is left open keeps its signature for its callers. */
  private void addUnfinished(int first, int previousEnd, int end) {
    int open = first;
    while (open < tokens.count
        && (kinds[open] != LBRACE || kinds[open - 1] == STRUCT || kinds[open - 1] == INTERFACE)) {
      open = tokens.after(open);
    }
    if (open < tokens.count && tokens.starts[open] < end) {
      int start = tokens.starts[first];
      declarations.add(
          new LazyDeclaration(
              tokens.text,
              Decl.Kind.FUNC,
              start,
              tokens.starts[open],
              end,
              List.of(functionName(first)),
              receiverType(first),
              Landmarks.NONE,
              directives(previousEnd, start)));
    }
  }

  /** Each is new, so looking for it among the shared names would only cost time. */
  private String declared(int name) {
    return tokens.text.slice(tokens.starts[name], tokens.ends[name]);
  }

  private String functionName(int keyword) {
    int name = kinds[keyword + 1] == LPAREN ? tokens.after(keyword + 1) : keyword + 1;
    return kinds[name] == IDENTIFIER ? declared(name) : "_";
  }

  private @Nullable String receiverType(int keyword) {
    if (kinds[keyword + 1] != LPAREN) {
      return null;
    }
    int first = keyword + 2;
    int at = Lookahead.isNameBeforeType(tokens, first) ? first + 1 : first;
    while (kinds[at] == STAR || kinds[at] == LPAREN) {
      at++;
    }
    return kinds[at] == IDENTIFIER ? tokens.name(at) : "_";
  }

  /** Adds the names that a declaration's specs declare or, given no list, its imports. */
  private void specs(int keyword, int limit, @Nullable List<String> names) {
    boolean grouped = kinds[keyword + 1] == LPAREN;
    int end = grouped ? tokens.partners[keyword + 1] : limit;
    for (int at = keyword + (grouped ? 2 : 1); at < end; at = itemLimit(at, end) + 1) {
      if (names == null) {
        importSpec(at);
        continue;
      }
      for (int name = at; kinds[name] == IDENTIFIER; name += 2) {
        names.add(declared(name));
        if (kinds[name + 1] != COMMA) {
          break;
        }
      }
    }
  }

  private void importSpec(int first) {
    boolean named = kinds[first] == IDENTIFIER || kinds[first] == DOT;
    int path = named ? first + 1 : first;
    if (kinds[path] != STRING) {
      fail(path, ", expected an import path in quotes");
      return;
    }
    Expr.Literal literal =
        new Expr.Literal(tokens.starts[path], tokens.ends[path], Expr.LiteralKind.STRING);
    imports.add(
        new Import(
            tokens.starts[first],
            literal.end(),
            named ? tokens.name(first) : null,
            new String(Literals.unquote(tokens.text, literal), UTF_8)));
  }

  private List<String> directives(int from, int to) {
    IntList comments = tokens.comments;
    List<String> directives = null;
    for (; nextComment < comments.size() && comments.get(nextComment) < to; nextComment += 2) {
      int start = comments.get(nextComment);
      if (start > from) {
        directives = directives == null ? new ArrayList<>() : directives;
        directives.add(tokens.text.slice(start + 2, comments.get(nextComment + 1)));
      }
    }
    return directives == null ? List.of() : Builder.freeze(directives);
  }

  private void fail(int index, String expected) {
    if (error == null) {
      error = Errors.unexpected(tokens, index, expected);
    }
  }
}
