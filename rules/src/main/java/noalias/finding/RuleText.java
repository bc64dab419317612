package noalias.finding;

/**
 * The one text of a rule, which feeds {@code explain}, docs/rules.md and SARIF.
 *
 * @param summary one sentence
 * @param description one paragraph of plain text, at most 1,024 characters
 * @param page the whole page in Markdown, without a title
 */
public record RuleText(String id, String summary, String description, String page) {}
