package noalias.parse;

import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.CommonTokenFactory;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenFactory;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/** The scanner's tokens as ANTLR's token source. */
final class TokenCursor implements TokenSource {
  final Tokens tokens;
  private int index;

  TokenCursor(Tokens tokens) {
    this.tokens = tokens;
  }

  @Override
  public Token nextToken() {
    CommonToken token = new CommonToken(tokens.kinds[index], "");
    token.setStartIndex(tokens.starts[index]);
    token.setStopIndex(tokens.ends[index] - 1);
    if (token.getType() != Tokens.END) {
      index++;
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
