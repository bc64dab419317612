package noalias.site;

import java.util.List;

/** An append call or a defer statement, with the compiler's answer for it. */
public sealed interface Site permits AppendSite, DeferSite {
  /** The offset of the word {@code append} or {@code defer}. */
  int offset();

  /** The enclosing declaration: {@code Odd}, {@code T.Len}, or a package-level variable. */
  String function();

  Verdict verdict();

  /** Every reason for a miss or an unknown verdict, sorted by kind and then by position. */
  List<Cause> causes();
}
