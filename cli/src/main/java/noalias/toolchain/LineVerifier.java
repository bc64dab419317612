package noalias.toolchain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import noalias.site.Verdict;
import noalias.toolchain.CompilerOutput.Call;

/**
 * Compares the claims about one source line with the calls emitted for it. The assembly gives a
 * call's line and its function, and no more, so claims that share both are judged together.
 */
final class LineVerifier {
  private static final Agreement MIXED =
      Agreement.notCompared(
          "the assembly does not tell it from another append or copy of its line");

  private final List<ExpectedVerdict> claims = new ArrayList<>();
  private final Set<Call> calls;

  LineVerifier(Set<Call> calls) {
    this.calls = calls;
  }

  void add(ExpectedVerdict claim) {
    claims.add(claim);
  }

  Agreement rule(ExpectedVerdict claim) {
    if (claim.verdict() == Verdict.UNKNOWN) {
      return Agreement.UNKNOWN;
    }
    boolean freed = claim.verdict() == Verdict.FREED;
    List<Call> own =
        calls.stream().filter(call -> claim.function().matches(call.caller())).toList();
    List<ExpectedVerdict> peers =
        claims.stream().filter(other -> other.function().equals(claim.function())).toList();
    long agreeing = own.stream().filter(call -> call.frees() == freed).count();
    boolean unanimous = peers.stream().allMatch(peer -> peer.verdict() == claim.verdict());
    // An append that can never grow emits no call.
    boolean allEmitted = own.size() >= peers.size();
    if (own.isEmpty()) {
      return Agreement.NO_CODE;
    } else if (agreeing == own.size()) {
      return allEmitted ? Agreement.AGREE : MIXED;
    } else if (unanimous || (agreeing == 0 && allEmitted)) {
      return Agreement.disagree(freed ? "missed" : "freed");
    }
    return MIXED;
  }

  /** The calls in functions that no claim is about. An unresolved type may stand for any shape. */
  List<Call> unclaimed() {
    return calls.stream().filter(call -> claims.stream().noneMatch(c -> covers(c, call))).toList();
  }

  private static boolean covers(ExpectedVerdict claim, Call call) {
    return claim.verdict() == Verdict.UNKNOWN
        ? claim.function().isAt(call.caller())
        : claim.function().matches(call.caller());
  }
}
