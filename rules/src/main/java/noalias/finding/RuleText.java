package noalias.finding;

/**
 * The one text of a rule, which feeds {@code explain}, docs/rules.md and SARIF.
 *
 * @param summary one sentence
 * @param opening the first paragraph in Markdown, at most 1,024 characters
 * @param sections the rest of the page
 */
public record RuleText(String summary, String opening, String sections) {
  /** The opening as one line of plain text. */
  public String description() {
    return opening.strip().replace('\n', ' ').replace("`", "");
  }

  /** The whole page in Markdown, without a title. */
  public String page() {
    return opening + "\n" + sections;
  }
}
