package noalias.cache;

import java.util.Objects;
import noalias.check.CheckResult;
import noalias.check.snapshot.ConfiguredFile;
import noalias.finding.Finding;
import noalias.finding.Level;
import noalias.finding.Peer;
import noalias.finding.Related;
import noalias.fix.Edit;
import noalias.fix.Fix;
import noalias.rules.Rules;
import noalias.site.Cause;
import noalias.site.CauseForm;
import noalias.source.SourceText;

/** The findings of one file as bytes. None of them rests on a profile. */
final class FindingCodec {
  private FindingCodec() {}

  static byte[] encode(CheckResult result) {
    Encoder out = new Encoder();
    return out.each(result.findings(), each -> write(each, out))
        .count(result.suppressed())
        .finish();
  }

  static CheckResult decode(byte[] bytes, ConfiguredFile subject) {
    Decoder in = new Decoder(bytes);
    return new CheckResult(subject, in.each(() -> finding(in, subject.file().text())), in.count());
  }

  private static void write(Finding finding, Encoder out) {
    out.optional(finding.fix(), fix -> write(fix, out))
        .text(finding.rule().id())
        .text(finding.level().name())
        .count(finding.start())
        .count(finding.end())
        .text(finding.function())
        .text(finding.message())
        .each(
            finding.causes(),
            cause ->
                out.text(cause.form().name())
                    .count(cause.start())
                    .count(cause.end())
                    .text(cause.subject()))
        .each(
            finding.related(), mark -> out.count(mark.start()).count(mark.end()).text(mark.label()))
        .count(finding.declaration())
        .optional(finding.peer(), peer -> out.text(peer.name()));
  }

  private static Finding finding(Decoder in, SourceText text) {
    Fix fix = in.optional(() -> fix(in));
    return new Finding(
        Objects.requireNonNull(Rules.named(in.text())),
        Level.valueOf(in.text()),
        text,
        in.count(),
        in.count(),
        in.text(),
        in.text(),
        // Only an explanation shows the inliner's figures, and that is never cached.
        in.each(
            () -> new Cause(CauseForm.valueOf(in.text()), in.count(), in.count(), in.text(), null)),
        in.each(() -> new Related(in.count(), in.count(), in.text())),
        () -> fix,
        null,
        in.count(),
        in.optional(() -> Peer.valueOf(in.text())));
  }

  private static void write(Fix fix, Encoder out) {
    out.text(fix.title())
        .optional(fix.risk(), out::text)
        .each(
            fix.edits(),
            edit -> out.count(edit.start()).count(edit.end()).text(edit.replacement()));
  }

  /** Enough to show it. Nothing is ever written to a file from here. */
  private static Fix fix(Decoder in) {
    return new Fix(
        in.text(),
        in.optional(in::text),
        in.each(() -> new Edit(in.count(), in.count(), in.text())));
  }
}
