package noalias.toolchain.measure;

/** What is known of one benchmark: its figures without fixes and with those kept, and its noise. */
final class BenchmarkBaseline {
  /** A change of less than this share is taken for noise, however steady the benchmark seems. */
  static final double LEAST_CHANGE = 0.0005;

  /** A fall in allocs/op of this share is a gain, and may cost {@link #BYTES_FOR_ALLOCATIONS}. */
  static final double FEWER_ALLOCATIONS = 0.1;

  static final double BYTES_FOR_ALLOCATIONS = 0.01;

  /** The runtime's own allocations, as for a new thread, stay well below this in one run. */
  private static final long STRAY_BYTES = 64 << 10;

  /** What they come to in many a run. */
  private static final long USUAL_STRAY_BYTES = 512;

  private static final double PLAIN_FALL = 0.02;

  final BenchmarkResult original;
  BenchmarkResult current;
  private double byteRange;
  private final long allocationRange;

  /** From two runs of the same code. */
  BenchmarkBaseline(BenchmarkResult first, BenchmarkResult second) {
    original = first.min(second);
    current = original;
    byteRange = Math.abs(first.bytes() - second.bytes());
    allocationRange = Math.abs(first.allocations() - second.allocations());
  }

  /** Takes note that the bytes have varied so much with no change to the code. */
  void varies(double bytes) {
    byteRange = Math.max(byteRange, bytes);
  }

  /** B/op is rounded down, so it can differ by one for no reason. */
  private double leastChange() {
    return Math.max(1, LEAST_CHANGE * current.bytes());
  }

  /** Noise excuses only a small rise, since one unlucky run can make it seem large. */
  boolean mayRise(BenchmarkResult result) {
    return result.bytes() - current.bytes()
        > Math.max(leastChange(), Math.min(byteRange, BYTES_FOR_ALLOCATIONS * current.bytes()));
  }

  boolean bytesFall(BenchmarkResult result) {
    return current.bytes() - result.bytes() > leastChange();
  }

  /** Whether allocs/op falls by a tenth, at no more than a hundredth of B/op for all fixes. */
  boolean allocationsFall(BenchmarkResult result) {
    long bytes = Math.min(current.bytes(), original.bytes());
    return result.allocations() < current.allocations()
        && current.allocations() - result.allocations()
            >= FEWER_ALLOCATIONS * current.allocations() - 1e-9
        && result.bytes() - bytes <= Math.max(1, BYTES_FOR_ALLOCATIONS * bytes);
  }

  /** Whether the gain is too large, and the benchmark too steady, to need another run. */
  boolean plainlyGains(BenchmarkResult result) {
    long fall = current.bytes() - result.bytes();
    boolean steady = byteRange <= Math.max(leastChange(), fall / 100.0) && allocationRange <= 1;
    boolean bytes =
        fall >= PLAIN_FALL * current.bytes() && (double) fall * result.iterations() > STRAY_BYTES;
    return steady
        && (bytes || (allocationsFall(result) && current.allocations() - result.allocations() > 2));
  }

  /** Whether it allocates otherwise than before, by more than its noise. */
  boolean changes(BenchmarkResult result) {
    double stray = (double) USUAL_STRAY_BYTES / Math.max(1, result.iterations());
    return Math.abs(result.bytes() - current.bytes())
            > Math.max(leastChange(), Math.max(stray, 2 * byteRange))
        || Math.abs(result.allocations() - current.allocations())
            > Math.max(2.0 * allocationRange, LEAST_CHANGE * current.allocations());
  }

  /** How far the gain stands out from the noise. */
  double likelyGain(BenchmarkResult result) {
    return Math.max(
        (current.bytes() - result.bytes()) / (leastChange() + byteRange),
        (current.allocations() - result.allocations()) / (1.0 + allocationRange));
  }

  /** The change in B/op, as a share. */
  double byteChange(BenchmarkResult result) {
    return (double) (result.bytes() - current.bytes()) / Math.max(1, current.bytes());
  }

  /** The change in ns/op, as a share. */
  double timeChange(BenchmarkResult result) {
    return current.nanos() == 0 ? 0 : result.nanos() / current.nanos() - 1;
  }
}
