package noalias.rules;

/** A file's text after fixing, and how many fixes that took. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record FixedText(byte[] text, int fixes) {}
