package noalias.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import noalias.terminal.Layout;
import noalias.terminal.Output;
import noalias.terminal.Printable;

/** The frame of a page. Its policy lets the browser use its own style and script, and no more. */
public final class Page {
  private static final int LONGEST_SUBJECT = 60;

  /** A headline figure. */
  public record Tile(String figure, String label) {}

  private Page() {}

  public static void write(String title, List<Tile> tiles, Consumer<Html> body, Output out)
      throws IOException {
    String style = resource("page.css");
    String script = resource("filter.js");
    String policy = "default-src 'none'; style-src " + hash(style) + "; script-src " + hash(script);
    out.line("<!DOCTYPE html>");
    Html html = new Html(out).open("html", "lang", "en").open("head");
    html.empty("meta", "charset", "utf-8");
    html.empty("meta", "http-equiv", "Content-Security-Policy", "content", policy);
    html.empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
    html.element("title", title).newLine();
    out.write("<style>" + style + "</style>");
    html.close().open("body").open("header").element("h1", title).open("ul", "class", "tiles");
    for (Tile tile : tiles) {
      html.open("li").element("b", tile.figure).text(" " + tile.label).close();
    }
    html.close().close().newLine().open("main");
    body.accept(html);
    html.close().newLine();
    out.write("<script>" + script + "</script>");
    html.close().close().newLine();
  }

  /** What was checked, for a title. A page is passed around, so it names only the last folder. */
  public static String subject(Path directory, List<String> patterns) {
    List<String> names = new ArrayList<>();
    for (String pattern : patterns.isEmpty() ? List.of(".") : patterns) {
      String path = pattern.replaceFirst("/\\.\\.\\.$", "");
      // Such as "." and "../..", which tell a reader nothing.
      Path folder =
          path.matches("\\.\\.?(/\\.\\.?)*/?")
              ? directory.resolve(path).normalize().getFileName()
              : null;
      names.add(folder != null ? folder.toString() : pattern);
    }
    return Layout.cut(Printable.of(String.join(" ", names)), LONGEST_SUBJECT);
  }

  /** Opens a form that filters the elements of the class {@code item}. The script reveals it. */
  public static void openFilter(Html html, String hint) {
    html.open("div", "id", "filter", "role", "search", "hidden", "");
    html.empty("input", "type", "search", "placeholder", hint, "aria-label", hint);
  }

  public static void closeFilter(Html html) {
    html.element("output", "").close().newLine();
  }

  /** A browser hashes the text with LF line ends, however the checkout saved it. */
  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
