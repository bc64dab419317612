package noalias.parse;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenFactory;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenFactory;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/** The scanner's tokens as ANTLR's token source. {@link LeanParser} reads just their kinds. */
final class TokenCursor implements TokenSource {
  final Tokens tokens;
  private final byte[] kinds;
  int index;
  int kind;

  TokenCursor(Tokens tokens) {
    this.tokens = tokens;
    this.kinds = tokens.kinds;
    this.kind = kinds[0];
  }

  /** The current kind, under the name that generated code uses. It asks for one token only. */
  int LA(int one) {
    return kind;
  }

  void advance() {
    kind = kinds[++index];
  }

  Token current() {
    CommonToken token = new CommonToken(kind, "");
    token.setStartIndex(tokens.starts[index]);
    token.setStopIndex(tokens.ends[index] - 1);
    return token;
  }

  @Override
  public Token nextToken() {
    Token token = current();
    if (kind != Tokens.END) {
      advance();
    }
    return token;
  }

  @Override
  public int getLine() {
    return tokens.text.line(tokens.starts[index]);
  }

  @Override
  public int getCharPositionInLine() {
    return tokens.text.column(tokens.starts[index]) - 1;
  }

  @Override
  public @Nullable CharStream getInputStream() {
    return null;
  }

  @Override
  public String getSourceName() {
    return tokens.text.path().toString();
  }

  @Override
  public void setTokenFactory(TokenFactory<?> factory) {
    throw new UnsupportedOperationException();
  }

  @Override
  public TokenFactory<?> getTokenFactory() {
    return CommonTokenFactory.DEFAULT;
  }
}
